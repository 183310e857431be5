makes: {speed: 133, harm: 133}
