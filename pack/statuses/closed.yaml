about: makes under a third of its sun by day
makes: {sun: 30}
pose: rest
