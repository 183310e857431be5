name: Sandbox Tree
label: ST
family: spitters
waiting: rest
traits: [tall]
about: Ripens, and then bursts in eight directions when something is near.
note: Its fruit explodes with a bang, and has been called the dynamite tree for it.
figures: {cost: 175, recharge: 14, health: 500, damage: 56, delay: 5, every: 7, reach: 3}
rules:
  - when: ready
    whom: {foes: around}
    what: [spray: shrapnel]
compost:
  about: "The whole crop at once: four bursts."
  rules:
    - what: [repeat: [4, [spray: shrapnel]]]
upgrades:
  - {about: Ripens 1 s sooner, adds: {every: -1}}
  - about: "A spiked trunk: hurts what bites it"
    rules:
      - when: bitten
        whom: other
        what: [hurt: 20]
        shows: fx-prickle
  - {about: 35 more damage, adds: {damage: 35}}
scene: {at: [3, 2], machines: [[toaster, [5, 1]], [toaster, [5, 2]], [toaster, [5, 3]]], lasts: 14}
