name: Gorse
label: Go
family: spitters
traits: [hot]
about: Hot pods that melt ice. When it is destroyed, its flames burn the three nearest.
note: Its flowers smell of coconut, and its wood burns fiercely.
figures: {cost: 150, recharge: 8, health: 300, damage: 26, delay: 0.5, every: 1.5, reach: 5}
rules:
  - when: ready
    whom: {targets: ahead}
    what: [shoot: hot-pod]
  - when: destroyed
    whom: {foes: near}
    count: 3
    within: 1.5
    what: [burn: damage x 4]
    shows: fx-heat
compost:
  about: A heath fire down its whole row.
  rules:
    - whom: {foes: row}
      pick: all
      what: [burn: damage x 12]
      shows: fx-heat
    - whom: {tiles: row}
      pick: all
      what: [ground: thaw]
upgrades:
  - {about: 5 more damage, adds: {damage: 5}}
  - about: Its pods leave machines smouldering
    rules:
      - when: hits
        whom: other
        what: [give: smouldering]
  - {about: Costs 25 less, adds: {cost: -25}}
scene:
  at: [3, 2]
  machines: [[washing-machine, [5, 2]]]
  then: [[8, send: [toaster, [5, 1]]], [8, send: [toaster, [5, 3]]]]
  lasts: 19
