name: Strimmer
label: St
about: Cuts the plants just ahead in three rows, however low they lie.
note: "Reason for return: took the border with it."
figures: {cost: 300, health: 280, speed: 0.21, bite: 30, damage: 40, every: 1.5, reach: 1}
rules:
  - when: ready
    whom: {foes: front}
    pick: all
    what: [hurt: damage]
    shows: fx-swat
