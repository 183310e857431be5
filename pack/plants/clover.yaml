name: Clover
label: Cl
family: baskers
traits: [cheapens]
about: Planting at any of its four sides costs 25 less.
note: Bacteria in its roots turn nitrogen from the air into fertiliser.
figures: {cost: 25, recharge: 10, health: 240, sun: 25}
compost:
  about: "Feeds the soil: all around it are mended, and hurried for a while."
  rules:
    - whom: {friends: near}
      pick: all
      within: 1
      what: [heal: 2000, give: hurried]
      shows: fx-mend
upgrades:
  - {about: 200 more health, adds: {health: 200}}
  - {about: Takes 10 more off, adds: {sun: 10}}
  - about: "Four leaves: leaves 50 sun when it falls"
    rules:
      - when: destroyed
        what: [drop-sun: 50]
scene:
  at: [3, 2]
  machines: []
  then: [[3, plant: [bittercress, [4, 2]]], [5, plant: [daisy, [2, 2]]], [7, plant: [dandelion, [3, 1]]]]
  lasts: 10
