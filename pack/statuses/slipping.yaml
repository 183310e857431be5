about: slower on moss
lasts: 0.8
makes: {speed: 85}
