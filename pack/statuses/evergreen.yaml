about: mends 150 a second
lasts: 30
rules:
  - when: {every: 1}
    what: [heal: 150]
