name: Catmint
label: Ct
family: hosts
waiting: rest
traits: [lofted]
about: A cat knocks small machines off the lawn, one at a time, and bats at the rest.
note: About two cats in three respond to it, and the taste runs in families.
figures: {cost: 125, recharge: 12, health: 240, damage: 45, delay: 2, every: 6, reach: 4}
rules:
  - when: ready
    if: [not: {finds: {whom: {foes: around}, that: [is: small]}}]
    whom: {foes: around}
    within: 2
    what: [hurt: damage, shove: 0.3]
    shows: fx-cat
  - when: ready
    whom: {foes: around}
    that: [is: small]
    what: [wreck]
    shows: fx-cat
compost:
  about: "The mad half hour: every small machine goes, and any others in reach are batted back."
  rules:
    - whom: {foes: lawn}
      pick: all
      that: [is: small]
      what: [wreck]
      shows: fx-cat
    - whom: {foes: around}
      pick: all
      what: [hurt: damage x 2, shove: 1]
      shows: fx-cat
upgrades:
  - {about: Naps 1 s less, adds: {every: -1}}
  - {about: Prowls a tile farther, adds: {reach: 1}}
  - {about: Bats 30 harder, adds: {damage: 30}}
scene: {machines: [[sock, [5, 1]], [robot-vac, [5, 3]]], then: [[9, send: [sock, [5, 2]]]], lasts: 16}
