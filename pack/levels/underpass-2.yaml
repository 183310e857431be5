format: 2
name: Raised Ironworks
idea: Manholes heave up. Some hold finds, and some let out machines.
about: Break the ones that glint. Plant Buddleia on a marked one, and it becomes a wall of ours with nothing coming out of it.
place: underpass
green: 90
tarmac: 3
board:
  bollards: [[7, 2], [7, 4]]
hazards:
  manholes: 2
  marked: [[7, 2], [7, 4], [6, 1], [6, 3], [6, 5]]
waves:
  count: 15
  budget: 250
  growth: 25
  flag: 150
  patience: 25
  roster: [toaster, toaster, robot-vac, kettle]
  late: [microwave, washing-machine, iron]
reward: {coins: 800, packets: 10, plants: [puffball]}
