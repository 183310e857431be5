name: Holly
label: Hl
family: stingers
traits: [hardy]
about: Drops prickles on the six nearest. A machine carries off up to five, and each goes on hurting.
note: Its lower leaves, within reach of browsing animals, are the prickliest.
figures: {cost: 150, recharge: 14, health: 800, damage: 3, delay: 1, every: 1.5, reach: 1.7}
rules:
  - when: ready
    whom: {foes: near}
    count: 6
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
  - {about: Each prickle does 1 more, adds: {damage: 1}}
scene: {at: [3, 2], machines: [[toaster, [5, 1]], [toaster, [5, 2]], [toaster, [5, 3]]], lasts: 16}
