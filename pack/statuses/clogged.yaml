about: slower by a quarter
lasts: 3
makes: {speed: 75, pace: 85}
tint: "#dfe4f0"
