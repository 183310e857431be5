about: slower in tarmac
lasts: 1.5
makes: {pace: 67}
