makes: {damage: 133, harm: 150}
