about: its hopper is open
lasts: 8
pose: rest
