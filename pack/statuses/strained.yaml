about: takes 25% more harm for each time that it has bent
stacks: 12
makes: {harm: 125}
