makes: {damage: 133}
