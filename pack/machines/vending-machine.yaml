name: Vending Machine
label: VM
traits: [heavy, lit]
about: Dispenses a casing to a machine near it.
note: Exact change only. No change given.
figures: {cost: 600, health: 950, speed: 0.13, bite: 70, damage: 160, delay: 2, every: 6, reach: 2.5}
rules:
  - when: ready
    whom: {friends: around}
    that: [not: cased]
    what: [pad: [can, damage]]
    shows: fx-can
