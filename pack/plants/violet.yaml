name: Violet
label: Vi
family: spitters
traits: [night, loves-shade]
about: Cheap and short of reach. It seeds itself once, into a free tile at its side.
note: Ants carry its seeds away, for the sake of an oily snack on each.
figures: {cost: 50, recharge: 10, health: 150, damage: 12, delay: 0.5, every: 1.3, reach: 3}
rules:
  - when: ready
    whom: {targets: ahead}
    what: [shoot: seed]
  - when: {age: 15}
    if: [not: {has: seedling}]
    whom: {tiles: sides}
    within: 1
    that: [free, on: green]
    pick: random
    what: [spawn: {kind: violet, as: seedling}]
compost:
  about: Seeds itself into three more tiles.
  rules:
    - whom: {tiles: around}
      within: 2
      that: [free, on: green]
      count: 3
      what: [spawn: {kind: violet, as: seedling}]
      shows: fx-mend
upgrades:
  - {about: Flicks half a tile farther, adds: {reach: 0.5}}
  - {about: 3 more damage, adds: {damage: 3}}
  - {about: Recharges 3 s sooner, adds: {recharge: -3}}
scene: {plants: [[box, [3, 2]]]}
