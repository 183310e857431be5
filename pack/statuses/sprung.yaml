about: reaches farther
makes: {reach: 145}
