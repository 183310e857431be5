rules:
  - when: destroyed
    if: [chance: 10]
    what: [compost]
