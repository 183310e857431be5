name: Yarrow
label: Ya
family: hosts
about: Mends the worst-hurt plant near it.
note: It is named Achillea for Achilles, who is said to have dressed wounds with it.
figures: {cost: 75, recharge: 12, health: 300, damage: 80, delay: 1, every: 2, reach: 2, count: 1}
rules:
  - when: ready
    whom: {friends: around}
    that: [hurt]
    pick: worst-hurt
    count: count
    what: [heal: damage]
    shows: fx-mend
compost:
  about: Mends every plant on the lawn.
  rules:
    - whom: {friends: lawn}
      pick: all
      that: [hurt]
      what: [heal: 3000]
      shows: fx-mend
    - what: [heal: health]
upgrades:
  - {about: Mends 25 more, adds: {damage: 25}}
  - {about: Reaches a tile farther, adds: {reach: 1}}
  - {about: Mends two at a time, adds: {count: 1}}
scene: {plants: [[daisy, [3, 2]]], machines: [[sock, [4, 2]]], lasts: 14}
