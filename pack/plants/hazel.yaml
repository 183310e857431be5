name: Hazel
label: Hz
family: hosts
traits: [lofted]
about: A squirrel bites through a machine's cable, which ends its special power for good.
note: Squirrels bury its nuts, and plant the ones that they forget.
figures: {cost: 100, recharge: 30, health: 400, damage: 110, delay: 2, every: 5, reach: 5}
rules:
  - when: ready
    whom: {foes: front}
    that: [powered]
    pick: toughest
    what: [shoot: squirrel]
compost:
  about: Unplugs every machine on the lawn.
  rules:
    - whom: {foes: lawn}
      pick: all
      that: [powered]
      what: [shoot: squirrel]
upgrades:
  - {about: Back 1.5 s sooner, adds: {every: -1.5}}
  - {about: Runs 2 tiles farther, adds: {reach: 2}}
  - {about: "A bigger bite: 80 more damage", adds: {damage: 80}}
scene: {at: [1, 2], machines: [[iron, [5, 2]]], lasts: 14}
