name: Leaf Blower
label: LB
about: Shoves a plant a tile back, if there is room behind it.
note: "Reason for return: leaves now next door; neighbour also has one."
figures: {cost: 250, health: 300, speed: 0.2, bite: 50, damage: 30, delay: 2, every: 6, reach: 2}
rules:
  - when: ready
    whom: {foes: ahead}
    what: [hurt: damage, shove: 1]
    shows: fx-gust
