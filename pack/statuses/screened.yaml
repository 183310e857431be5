about: takes less damage
makes: {harm: 55}
