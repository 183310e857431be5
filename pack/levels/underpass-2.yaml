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
  growth: 29
  flag: 125
  patience: 25
  roster: [toaster, toaster, robot-vac, kettle]
  late: [washing-machine, iron]
  top_up: true
  set:
    5: [{send: kettle, times: 2}, {send: robot-vac, after: 4, times: 2}]
    6: [{send: robot-vac, times: 4}, {send: kettle, after: 4, times: 3}]
    7: [{send: kettle, times: 6}, {send: robot-vac, after: 4, times: 5}]
    8: [{send: robot-vac, times: 10}, {send: kettle, after: 4, times: 8}]
    9: [{send: iron, times: 8}, {send: robot-vac, after: 6, times: 11}, {send: robot-vac, after: 9, times: 11}]
    10: [{send: iron, times: 19}, {send: washing-machine, after: 5, times: 4}]
    11: [{send: iron, times: 19}, {send: robot-vac, after: 6, times: 12}, {send: robot-vac, after: 9, times: 13}]
    12: [{send: iron, times: 16}, {send: robot-vac, after: 6, times: 14}, {send: robot-vac, after: 9, times: 14}, {send: robot-vac, after: 12, times: 14}]
    13: [{send: iron, times: 20}, {send: iron, after: 3, times: 20}, {send: washing-machine, after: 5, times: 7}]
    14: [{send: iron, times: 18}, {send: iron, after: 3, times: 19}, {send: robot-vac, after: 6, times: 16}, {send: robot-vac, after: 9, times: 17}, {send: robot-vac, after: 12, times: 17}]
    15: [{send: iron, times: 18}, {send: iron, after: 3, times: 18}, {send: washing-machine, after: 5, times: 7}, {send: robot-vac, after: 14, times: 16}, {send: robot-vac, after: 17, times: 17}, {send: robot-vac, after: 20, times: 17}]
reward: {coins: 800, packets: 10, plants: [puffball]}
