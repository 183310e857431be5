about: sprinting
makes: {speed: 240, pace: 150}
pose: boil
