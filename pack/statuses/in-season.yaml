about: acts a quarter sooner, and is tougher
makes: {pace: 125, harm: 80}
