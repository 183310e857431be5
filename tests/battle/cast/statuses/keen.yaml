about: twice as quick
makes: {pace: 200}
