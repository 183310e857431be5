about: the machines of its row are rushing
lasts: 5
pose: go
rules:
  - when: {every: 0.5}
    whom: {friends: row}
    that: [not: {kind: gridlock}]
    pick: all
    what: [give: rushing]
