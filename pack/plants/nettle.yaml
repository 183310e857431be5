name: Nettle
label: Ne
family: stingers
starter: true
about: Stings the three nearest machines, in its own row and those beside it.
note: Each sting is a hollow hair, whose glassy tip snaps off in the skin.
figures: {cost: 125, recharge: 10, health: 420, damage: 12, delay: 0.5, every: 1, reach: 1.6}
rules:
  - when: ready
    whom: {foes: near}
    count: 3
    what: [hurt: damage]
    shows: fx-sting
compost:
  about: One great sting, three tiles out.
  rules:
    - whom: {foes: around}
      pick: all
      within: 3
      what: [hurt: damage x 20]
      shows: fx-sting
upgrades:
  - {about: 4 more damage, adds: {damage: 4}}
  - {about: 200 more health, adds: {health: 200}}
  - about: The sting lingers
    rules:
      - when: hits
        whom: other
        what: [give: smarting]
scene: {at: [3, 2], machines: [[toaster, [5, 1]], [toaster, [5, 2]], [toaster, [5, 3]]], lasts: 19}
