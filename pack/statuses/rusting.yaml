about: rusts, and passes it on
lasts: 9
tint: "#b8582c"
rules:
  - when: {every: 1}
    what: [hurt: damage]
  - when: {age: 2}
    whom: {friends: near}
    within: 0.9
    that: [not: {has: rusted}]
    pick: all
    what: [give: rusting]
  - when: {age: 0.1}
    what: [give: rusted]
