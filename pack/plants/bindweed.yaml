name: Bindweed
label: Bn
family: snares
traits: [underfoot]
about: Ties machines together. They slow, and each feels the blows on the others.
note: A scrap of root left in the soil is enough to make a new plant.
figures: {cost: 100, recharge: 14, health: 300, delay: 1, every: 7, reach: 2, count: 3}
rules:
  - when: ready
    whom: {foes: near}
    count: count
    what: [give: tied]
    shows: fx-vine
compost:
  about: Ties up everything within four tiles.
  rules:
    - whom: {foes: around}
      pick: all
      within: 4
      what: [give: tied]
      shows: fx-vine
upgrades:
  - {about: Ties two more, adds: {count: 2}}
  - {about: Knots hold 3 s longer, adds: {lingers: 3}}
  - {about: Reaches a tile farther, adds: {reach: 1}}
scene:
  at: [3, 2]
  plants: [[bittercress, [1, 2]]]
  machines: [[toaster, [5, 2]], [toaster, [5, 1]], [toaster, [5, 3]]]
  lasts: 16
