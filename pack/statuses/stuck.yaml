about: at half speed
lasts: 0.8
makes: {speed: 50}
tint: "#e0505c"
