name: Puffball
label: Pu
family: drifters
traits: [lofted, night, loves-shade]
about: A cloud of spores. Machines in it cannot aim or launch anything, though they can still bite.
note: A raindrop is enough to make a ripe one puff out its spores.
figures: {cost: 75, recharge: 10, health: 240, damage: 6, delay: 1, every: 3.5, reach: 5}
rules:
  - when: ready
    whom: {foes: front}
    what: [shoot: spores]
compost:
  about: A fog over the whole lawn.
  rules:
    - whom: {foes: lawn}
      pick: all
      what: [give: blinded, give: clogged, hurt: damage x 4]
      shows: fx-spores
upgrades:
  - {about: Blinds for 2 s longer, adds: {lingers: 2}}
  - {about: Puffs a tile farther, adds: {reach: 1}}
  - {about: 5 more damage, adds: {damage: 5}}
scene: {at: [1, 2], plants: [[box, [3, 2]]], machines: [[slush-machine, [5, 2]]], lasts: 18}
