about: makes half its sun by day
makes: {sun: 50}
pose: rest
