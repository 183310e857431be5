about: loses health, and pays you sun
lasts: 12
tint: "#f2c14e"
rules:
  - when: {every: 1}
    what: [seep: damage, pay: sun]
