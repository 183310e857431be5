about: at a third of its speed
lasts: 8
makes: {speed: 33}
tint: "#e0505c"
