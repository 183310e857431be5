about: takes double damage until it is grown
makes: {harm: 200}
