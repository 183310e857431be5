about: at half speed
lasts: 5
cold: true
makes: {speed: 50, pace: 50}
