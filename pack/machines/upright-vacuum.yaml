name: Upright Vacuum
label: UV
casings: [[bag, 520]]
stripped: [bare]
traits: [wheeled]
about: Its bag swallows shots until it bursts, and the dust chokes plants near it.
note: "Reason for return: gives back more than it takes."
figures: {cost: 300, health: 200, speed: 0.2, bite: 60, reach: 2.5}
rules:
  - when: stripped
    whom: {foes: near}
    pick: all
    what: [give: dusty]
    shows: fx-dust
