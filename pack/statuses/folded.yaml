lasts: 0.6
pose: rest
