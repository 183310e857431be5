about: burns
lasts: 3
tint: "#f08a3c"
rules:
  - when: {every: 1}
    what: [burn: damage x 0.2]
