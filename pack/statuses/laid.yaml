about: takes 15% less harm for each other hedge in its column
stacks: 4
makes: {harm: 85}
