name: Gridlock
label: Gi
class: boss
parts:
  - [gridlock-lamp, [0, -2]]
  - [gridlock-lamp, [0, -1]]
  - [gridlock-lamp, [-1, 0]]
  - [gridlock-lamp, [-1, 1]]
  - [gridlock-lamp, [0, 2]]
traits: [heavy, lit]
about: A tree of traffic lights. Rows stop and rush by its signals, and each lamp is a target.
note: Temporary signals, installed eleven years ago.
figures: {health: 5000, damage: 200, delay: 25, every: 10}
rules:
  - when: arrives
    what: [give: battened]
  - when: ready
    whom: parts
    that: [not: {has: amber}, not: {has: red-light}, not: {has: green-light}]
    pick: random
    what: [give: amber]
  - when: ready
    if: [has: furious]
    whom: {foes: lawn}
    pick: random
    what: [shoot: junk]
  - when: part-lost
    what: [cure: battened, seep: health x 0.21, give: battened]
  - when: {below: 50}
    what: [give: furious]
