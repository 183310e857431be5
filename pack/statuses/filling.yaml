about: a wreck to tip out
stacks: 8
