name: Horse Chestnut
label: HC
family: drifters
traits: [tall, lofted]
about: Its conkers bounce from machine to machine, and hit harder at each bounce.
note: Children thread its seeds on strings, and fight with them.
figures: {cost: 200, recharge: 12, health: 500, damage: 21, delay: 2, every: 3, reach: 6, count: 2}
rules:
  - when: ready
    whom: {foes: ahead}
    what: [shoot: conker]
compost:
  about: "A windfall: two conkers on each of six machines."
  rules:
    - whom: {foes: lawn}
      pick: random
      count: 6
      what: [repeat: [2, [shoot: conker]]]
upgrades:
  - {about: One more bounce, adds: {count: 1}}
  - {about: "Soaked in vinegar: 8 more damage", adds: {damage: 8}}
  - {about: Another bounce, adds: {count: 1}}
scene: {at: [1, 2], machines: [[toaster, [4, 2]], [toaster, [5, 1]], [toaster, [5, 3]]], lasts: 16}
