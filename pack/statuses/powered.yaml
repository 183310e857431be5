about: moves and bites faster
lasts: 1.5
makes: {speed: 130, pace: 140}
tint: "#ffe48a"
