name: Bamboo
label: Bm
family: hedges
about: Starts weak and grows for 20 seconds, until it is tall enough to stop fliers.
note: Some kinds grow most of a metre in a day.
figures: {cost: 75, recharge: 16, health: 2600}
rules:
  - when: arrives
    what: [give: young, give: tender]
  - when: {age: 9}
    if: [has: young]
    what: [cure: young, give: half-grown]
  - when: {age: 20}
    what: [cure: half-grown, cure: tender, give: full-grown]
compost:
  about: Shoots to full height, with a casing of canes.
  rules:
    - what: [cure: young, cure: half-grown, cure: tender, give: full-grown]
    - what: [heal: health, pad: [bark, health x 0.6]]
upgrades:
  - {about: 600 more health, adds: {health: 600}}
  - {about: "Runs underground: roots in tarmac", traits: [roots-in-tarmac]}
  - {about: 1000 more health, adds: {health: 1000}}
scene: {at: [3, 2], machines: [], then: [[21, send: [paper-plane, [5, 2]]]], lasts: 38}
