about: acts sooner
makes: {pace: 130}
