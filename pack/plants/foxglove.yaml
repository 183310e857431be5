name: Foxglove
label: Fo
family: hosts
traits: [loves-shade]
about: Quickens the plants at its four sides by half, at a cost to their health. It spares the weak.
note: It yields a heart drug, and the dose matters a great deal.
figures: {cost: 100, recharge: 12, health: 240, damage: 3, every: 1, reach: 1}
rules:
  - when: ready
    whom: {friends: sides}
    pick: all
    that: [not: {under: 60}]
    what: [give: racing, hurt: damage]
compost:
  about: "A safe dose: all within two tiles are mended, and hurried."
  rules:
    - whom: {friends: around}
      pick: all
      within: 2
      what: [heal: 1000, give: hurried]
      shows: fx-mend
upgrades:
  - {about: "A finer dose: a third less harm", adds: {damage: -1}}
  - {about: Costs 25 less, adds: {cost: -25}}
  - {about: "The right dose: no harm at all", adds: {damage: -2}}
scene:
  plants: [[bittercress, [2, 1]], [bittercress, [2, 3]]]
  machines: [[toaster, [5, 1]], [toaster, [5, 3]]]
  lasts: 13
