name: Dandelion
label: Dn
family: drifters
starter: true
traits: [lofted]
about: Its fluff drifts to the nearest machine in any row, and clogs it.
note: Its name comes from the French for "lion's tooth", after its jagged leaves.
figures: {cost: 100, recharge: 7, health: 240, damage: 13, delay: 1, every: 1.8, reach: 5}
rules:
  - when: ready
    whom: {foes: around}
    what: [shoot: fluff]
compost:
  about: "Tells the time: four tufts at every machine."
  rules:
    - whom: {foes: lawn}
      pick: all
      what: [repeat: [4, [shoot: fluff]]]
upgrades:
  - {about: Clogs for 1 s longer, adds: {lingers: 1}}
  - {about: 4 more damage, adds: {damage: 4}}
  - about: "A taproot: comes up again, once"
    rules:
      - when: destroyed
        if: [not: {has: seedling}]
        what: [spawn: {kind: dandelion, as: seedling}]
scene: {at: [1, 2], machines: [[toaster, [5, 1]]]}
