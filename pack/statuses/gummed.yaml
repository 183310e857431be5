about: bites half as hard
lasts: 8
makes: {damage: 50}
tint: "#b8e08a"
