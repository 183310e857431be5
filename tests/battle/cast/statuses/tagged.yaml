about: takes more damage
lasts: 2
stacks: 3
makes: {harm: 150}
