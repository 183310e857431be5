about: acts twice as fast
lasts: 10
makes: {pace: 200}
tint: "#ffe48a"
