about: wading
lasts: 1.2
makes: {speed: 65}
