makes: {speed: 120, pace: 140}
