rules:
  - when: destroyed
    whom: {tiles: around}
    within: 1.4
    that: [on: tarmac]
    pick: all
    what: [ground: crack]
