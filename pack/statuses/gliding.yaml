about: in the air
makes: {traits: [flying]}
