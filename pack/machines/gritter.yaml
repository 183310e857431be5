name: The Gritter
label: Gr
class: boss
traits: [heavy, insulated]
about: Drives along the far edge and salts rows barren. Only its open hopper can be hurt.
note: Spreading. Keep back 40 metres.
figures: {health: 4500, damage: 120, delay: 12, every: 15}
rules:
  - when: arrives
    what: [give: battened]
  - when: ready
    whom: {tiles: ahead}
    within: 9
    pick: random
    count: 3
    what: [shoot: grit]
  - when: ready
    what: [cure: battened, give: open]
  - when: {every: 1}
    if: [not: {has: open}]
    what: [give: battened]
  - when: {every: 15}
    what: [sidestep]
  - when: {below: 50}
    what: [give: furious]
