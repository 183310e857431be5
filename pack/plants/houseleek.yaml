name: Houseleek
label: Ho
family: baskers
traits: [roots-in-tarmac]
about: Slow to make sun and slow to chew. It roots in tarmac.
note: It was grown on roofs, in the belief that it kept lightning off.
figures: {cost: 75, recharge: 12, health: 1100, sun: 30, delay: 10, every: 20}
rules:
  - when: ready
    what: [sun: sun]
compost:
  about: Mends itself, and puts out a chick on a free tile beside it.
  rules:
    - what: [heal: health]
    - whom: {tiles: sides}
      within: 1
      that: [free, not: {on: water}]
      pick: random
      what: [spawn: {kind: houseleek, as: seedling}]
upgrades:
  - {about: 400 more health, adds: {health: 400}}
  - {about: Makes 10 more sun, adds: {sun: 10}}
  - {about: "Keeps lightning off: proof against heat, frost and sparks", traits: [insulated]}
scene: {at: [3, 2], machines: [[sock, [5, 2]]], lasts: 19}
