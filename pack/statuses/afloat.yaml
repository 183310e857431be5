about: takes a quarter of the harm
makes: {harm: 25}
