about: in the light
lasts: 10
makes: {traits: [lit]}
