about: walks more slowly
lasts: 2
makes: {speed: 75}
tint: "#bda2f4"
