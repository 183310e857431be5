rules:
  - when: destroyed
    whom: {friends: near}
    within: 0.9
    count: 3
    what: [burn: 70]
    shows: fx-heat
  - when: destroyed
    whom: {foes: near}
    within: 0.9
    pick: all
    what: [burn: 25]
