rules:
  - when: {every: 1}
    if: [hurt]
    what: [heal: 5]
