about: loses health
lasts: 3
rules:
  - {when: {every: 1}, what: [seep: damage]}
