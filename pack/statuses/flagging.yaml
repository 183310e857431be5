makes: {pace: 80}
