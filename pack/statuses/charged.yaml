stacks: 8
makes: {sun: 140}
