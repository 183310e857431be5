rules:
  - when: destroyed
    if: [chance: 25]
    what: [compost]
