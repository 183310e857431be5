about: its row is stopped
lasts: 6
pose: stop
rules:
  - when: {every: 0.5}
    whom: {foes: row}
    pick: all
    what: [give: queueing]
  - when: {every: 0.5}
    whom: {friends: row}
    that: [not: {kind: gridlock}]
    pick: all
    what: [give: queueing]
  - when: {age: 6}
    what: [give: green-light]
