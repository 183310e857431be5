name: The Gritter
label: Gr
class: boss
parts: [[gritter-hopper, [-1, 0]]]
traits: [heavy, insulated]
about: Drives along the far edge and salts rows barren. Only its open hopper can be hurt.
note: Spreading. Keep back 40 metres.
figures: {health: 12000, damage: 50, delay: 30, every: 22}
rules:
  - when: arrives
    what: [give: battened]
  - when: ready
    what: [sidestep, give: revving]
  - when: {below: 50}
    what: [give: furious, give: overloaded]
