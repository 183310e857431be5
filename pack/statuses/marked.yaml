about: takes half as much damage again
lasts: 7
makes: {harm: 150}
tint: "#bda2f4"
