name: Mimosa
label: Mi
family: snares
traits: [underfoot]
about: Folds flat as machines pass, and strikes them from behind, past any casing.
note: Its leaves fold up within seconds of being touched.
figures: {cost: 100, recharge: 10, health: 240, damage: 19, every: 1, reach: 3}
rules:
  - when: {every: 0.3}
    if: [finds: {whom: {foes: here}}]
    what: [give: folded]
  - when: ready
    whom: {foes: behind}
    what: [seep: damage]
    shows: fx-swat
compost:
  about: Lashes everything within three tiles, past any casing.
  rules:
    - whom: {foes: around}
      pick: all
      within: 3
      what: [seep: damage x 10]
      shows: fx-swat
upgrades:
  - {about: Strikes a tile farther back, adds: {reach: 1}}
  - {about: 6 more damage, adds: {damage: 6}}
  - {about: Strikes 0.2 s sooner, adds: {every: -0.2}}
scene: {at: [4, 2], plants: [[box, [1, 2]]]}
