about: takes 15% less for each
stacks: 4
makes: {harm: 85}
