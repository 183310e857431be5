name: Gridlock
label: Gi
class: boss
parts: [[gridlock-lamp, [0, -2]], [gridlock-lamp, [0, -1]], [gridlock-lamp, [0, 2]]]
traits: [heavy, lit]
about: A tree of traffic lights. Rows stop and rush by its signals, and each lamp is a target.
note: Temporary signals, installed eleven years ago.
figures: {health: 6000, damage: 150, delay: 12, every: 14}
rules:
  - when: ready
    whom: {foes: lawn}
    pick: random
    what: [shoot: junk]
  - when: part-lost
    what: [give: stalled, seep: health x 0.1]
  - when: {below: 50}
    what: [give: furious]
