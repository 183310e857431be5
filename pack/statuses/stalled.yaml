about: stopped, and open to harm
lasts: 5
makes: {harm: 200, traits: [blind]}
pose: rest
