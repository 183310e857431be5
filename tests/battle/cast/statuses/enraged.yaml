about: twice the damage
makes: {damage: 200}
