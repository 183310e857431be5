about: acts faster
makes: {pace: 140}
