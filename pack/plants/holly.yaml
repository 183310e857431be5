name: Holly
label: Hl
family: stingers
traits: [hardy]
about: Drops prickles all round it. Machines carry them off, and take more with every step.
note: Its lower leaves, within reach of browsing animals, are the prickliest.
figures: {cost: 125, recharge: 14, health: 800, damage: 5, delay: 1, every: 1.5, reach: 1.7}
rules:
  - when: ready
    whom: {foes: near}
    pick: all
    what: [give: prickled]
    shows: fx-prickle
compost:
  about: Sheds the lot, three tiles out.
  rules:
    - whom: {foes: around}
      pick: all
      within: 3
      what: [repeat: [5, [give: prickled]]]
      shows: fx-prickle
upgrades:
  - {about: Prickles stay 3 s longer, adds: {lingers: 3}}
  - {about: 400 more health, adds: {health: 400}}
  - {about: Each prickle does 2 more, adds: {damage: 2}}
