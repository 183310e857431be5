about: bites a third less hard
lasts: 8
makes: {damage: 67}
tint: "#b8e08a"
