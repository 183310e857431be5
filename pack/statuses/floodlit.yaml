about: faster in the light
lasts: 1.5
makes: {speed: 140, traits: [lit]}
tint: "#ffe48a"
