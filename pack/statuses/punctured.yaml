about: at half speed for good
makes: {speed: 50}
