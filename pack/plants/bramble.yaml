name: Bramble
label: Br
family: stingers
traits: [underfoot]
about: Five machines at a time wade through it, slowly and at a cost. It creeps forward by runners.
note: Where the tip of a cane touches the ground, it takes root.
figures: {cost: 100, recharge: 14, health: 400, damage: 6, every: 1, reach: 2}
rules:
  - when: ready
    whom: {foes: here}
    count: 5
    what: [hurt: damage, give: snagged]
    shows: fx-prickle
  - when: {every: 14}
    if: [not: {has: seedling}]
    whom: {tiles: ahead}
    that: [free, on: green]
    what: [spawn: {kind: bramble, as: seedling}]
compost:
  about: Runners take every free green tile ahead.
  rules:
    - whom: {tiles: ahead}
      pick: all
      within: 12
      that: [free, on: green]
      what: [spawn: {kind: bramble, as: seedling}]
      shows: fx-vine
upgrades:
  - {about: 3 more damage, adds: {damage: 3}}
  - {about: Creeps a tile farther, adds: {reach: 1}}
  - about: "Blackberries: 15 sun every 20 s, while machines are about"
    rules:
      - when: {every: 20}
        if: [not: {has: seedling}, finds: {whom: {foes: lawn}}]
        what: [drop-sun: 15]
scene: {at: [3, 2], machines: [[kettle, [5, 2]]]}
