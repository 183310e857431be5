about: takes 5% less harm for each paved tile
stacks: 18
makes: {harm: 95}
