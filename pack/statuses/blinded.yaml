about: cannot aim or launch anything
lasts: 5
makes: {traits: [blind]}
tint: "#b0a488"
