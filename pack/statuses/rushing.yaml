about: moves more than twice as fast
lasts: 0.7
makes: {speed: 240}
tint: "#58b884"
