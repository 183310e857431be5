about: acts half as fast again
lasts: 1.5
makes: {pace: 150}
