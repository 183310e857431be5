about: its special power is gone
makes: {traits: [unplugged]}
