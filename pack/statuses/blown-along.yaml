makes: {speed: 125}
