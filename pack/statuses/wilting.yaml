about: acts more slowly
lasts: 3.5
makes: {pace: 80}
