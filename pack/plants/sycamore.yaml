name: Sycamore
label: Sy
family: drifters
traits: [tall, lofted]
about: Its keys spin down on the farthest machine, and those beside that.
note: Its winged seeds spin as they fall, which slows them and carries them off.
figures: {cost: 175, recharge: 12, health: 500, damage: 65, delay: 2, every: 3, reach: 8}
rules:
  - when: ready
    whom: {foes: around}
    pick: farthest
    what: [shoot: key]
compost:
  about: Three keys on each of the five farthest.
  rules:
    - whom: {foes: lawn}
      pick: farthest
      count: 5
      what: [repeat: [3, [shoot: key]]]
upgrades:
  - {about: 10 more damage, adds: {damage: 10}}
  - {about: Costs 25 less, adds: {cost: -25}}
  - {about: Drops them 0.5 s sooner, adds: {every: -0.5}}
scene: {at: [1, 2], machines: [[toaster, [4, 1]], [toaster, [5, 2]], [toaster, [5, 3]]], lasts: 14}
