name: Cranesbill
label: Cr
family: spitters
about: Slings seeds at the two nearest machines in the rows beside it, and never its own.
note: Each seed is thrown by a strip of the beak that curls up like a spring.
figures: {cost: 125, recharge: 7, health: 240, damage: 17, delay: 0.5, every: 1.8, reach: 5.5, count: 2}
rules:
  - when: ready
    whom: {foes: beside}
    count: count
    what: [shoot: sling]
compost:
  about: Five seeds at every machine ahead in the rows beside it.
  rules:
    - whom: {foes: beside}
      pick: all
      within: 12
      what: [repeat: [5, [shoot: sling]]]
upgrades:
  - {about: 4 more damage, adds: {damage: 4}}
  - {about: Slings a tile farther, adds: {reach: 1}}
  - {about: A third seed each time, adds: {count: 1}}
scene: {machines: [[toaster, [5, 1]], [toaster, [5, 3]]], lasts: 18}
