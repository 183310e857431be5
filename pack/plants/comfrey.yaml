name: Comfrey
label: Cm
family: breakers
waiting: rest
traits: [roots-in-tarmac]
about: Ripens in 25 seconds, and cracks its tile. Dug up after that, it becomes compost.
note: Gardeners steep its leaves in water, for a feed that smells dreadful.
figures: {cost: 75, recharge: 35, health: 420, delay: 25}
rules:
  - when: ready
    if: [not: {has: ripe}]
    what: [give: ripe, ground: crack]
    shows: fx-mend
  - when: dug
    if: [has: ripe]
    what: [compost]
compost:
  about: Ripens, and mends every plant within two tiles.
  rules:
    - what: [rouse]
    - whom: {friends: around}
      pick: all
      within: 2
      what: [heal: 1500]
      shows: fx-mend
upgrades:
  - {about: Ripens 6 s sooner, adds: {delay: -6}}
  - {about: Costs 25 less, adds: {cost: -25}}
  - about: Becomes compost even when it is destroyed
    rules:
      - when: destroyed
        if: [has: ripe]
        what: [compost]
scene: {machines: [], then: [[30, dig: [2, 2]]], lasts: 34}
