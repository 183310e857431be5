name: Slush Machine
label: SM
about: Lobs slush, which frosts the plant that it hits.
note: "Reason for return: every flavour is blue."
figures: {cost: 350, health: 340, speed: 0.17, bite: 50, damage: 25, delay: 2, every: 5, reach: 4.5}
rules:
  - when: ready
    whom: {foes: ahead}
    that: [not: obstructed, not: {is: underfoot}]
    what: [shoot: slush]
