name: Dodder
label: Do
family: snares
traits: [underfoot, roots-in-tarmac]
about: Latches on to a machine, and drains it for sun.
note: It has no roots once grown, and finds its host by smell.
figures: {cost: 100, recharge: 12, health: 240, damage: 6, sun: 1, delay: 1, every: 8, reach: 2.5}
rules:
  - when: ready
    whom: {foes: front}
    that: [not: {has: drained}]
    pick: toughest
    what: [give: drained]
    shows: fx-vine
compost:
  about: Latches on to everything within four tiles.
  rules:
    - whom: {foes: around}
      pick: all
      within: 4
      what: [give: drained]
      shows: fx-vine
upgrades:
  - {about: Holds on 4 s longer, adds: {lingers: 4}}
  - {about: Drains 3 more a second, adds: {damage: 3}}
  - {about: 1 more sun a second, adds: {sun: 1}}
scene: {at: [3, 2], machines: [[kettle, [5, 2]]], lasts: 18}
