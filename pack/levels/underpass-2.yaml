format: 2
name: Raised Ironworks
idea: Manholes heave up. Some hold finds, and some let out machines.
about: Break the ones that glint. Plant Buddleia on a marked one, and it becomes a wall of ours with nothing coming out of it. Dandelion's fluff floats over the lot.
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
  budget: 185
  growth: 25
  flag: 125
  patience: 25
  roster: [toaster, toaster, robot-vac, kettle]
  late: [washing-machine, iron]
  top_up: true
  set:
    5: [{send: kettle, times: 2}, {send: robot-vac, after: 4, times: 2}]
    6: [{send: robot-vac, times: 3}, {send: kettle, after: 4, times: 3}]
    7: [{send: kettle, times: 5}, {send: robot-vac, after: 4, times: 4}]
    8: [{send: robot-vac, times: 8}, {send: kettle, after: 4, times: 6}]
    9: [{send: iron, times: 6}, {send: robot-vac, after: 6, times: 8}, {send: robot-vac, after: 9, times: 8}]
    10: [{send: iron, times: 14}, {send: washing-machine, after: 5, times: 3}]
    11: [{send: iron, times: 13}, {send: robot-vac, after: 6, times: 8}, {send: robot-vac, after: 9, times: 9}]
    12: [{send: iron, times: 11}, {send: robot-vac, after: 6, times: 10}, {send: robot-vac, after: 9, times: 10}, {send: robot-vac, after: 12, times: 10}]
    13: [{send: iron, times: 14}, {send: iron, after: 3, times: 14}, {send: washing-machine, after: 5, times: 5}]
    14: [{send: iron, times: 12}, {send: iron, after: 3, times: 13}, {send: robot-vac, after: 6, times: 11}, {send: robot-vac, after: 9, times: 12}, {send: robot-vac, after: 12, times: 12}]
    15: [{send: iron, times: 12}, {send: iron, after: 3, times: 12}, {send: washing-machine, after: 5, times: 5}, {send: robot-vac, after: 14, times: 11}, {send: robot-vac, after: 17, times: 12}, {send: robot-vac, after: 20, times: 12}]
reward: {coins: 800, packets: 10, plants: [puffball]}
