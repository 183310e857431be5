format: 2
name: Redundancy
idea: Racks fork in two when they are destroyed.
about: The copies are quick and flimsy, and stand close together. Inkcap comes up under both.
place: server-farm
green: 75
ground:
  - "///======"
  - "/////===="
  - "//////==="
  - "/////===="
  - "///======"
sun: 250
board:
  plants: [[ribwort, [2, 1]]]
waves:
  count: 14
  budget: 275
  growth: 38
  flag: 150
  first: 35
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [rack, rack, extension-lead]
  top_up: true
  set:
    6: [{send: rack, row: 3}]
reward: {coins: 900, packets: 5, plants: [fig]}
