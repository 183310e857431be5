format: 2
name: Hot Aisle
idea: Vents wilt everything in two rows. Work from the cool ones.
about: A Ribwort has gone ahead to start the floor. Each vent reaches two tiles each way. Cork Oak does not mind, nor does the plant behind it. Cranesbill can cover a hot aisle from next door.
place: server-farm
green: 55
ground:
  - "/////===="
  - "///======"
  - "/////===="
  - "///======"
  - "/////===="
sun: 250
board:
  plants: [[ribwort, [1, 3]]]
  machines: [[hot-vent, [5, 2]], [hot-vent, [5, 4]]]
waves:
  count: 15
  budget: 255
  growth: 32
  flag: 150
  first: 35
  patience: 25
  roster: [toaster, toaster, sock, microwave]
  late: [kettle, iron, upright-vacuum, air-conditioner]
reward: {coins: 900, packets: 10, plants: [inkcap]}
