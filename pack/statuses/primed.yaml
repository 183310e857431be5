about: a seed saved up
stacks: 20
