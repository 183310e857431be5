about: the sting lingers
lasts: 3
rules:
  - when: {every: 1}
    what: [seep: damage x 0.3]
