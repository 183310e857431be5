about: fights the other machines
lasts: 10
makes: {traits: [turned], damage: 200}
tint: "#8a6cd0"
