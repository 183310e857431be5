format: 2
name: Raised Ironworks
idea: Manholes heave up. Some hold finds, and some let out machines.
about: Break the ones that glint, and let nothing past the line. Buddleia on a marked one is a wall of ours, with nothing coming out. Dandelion's fluff floats over the lot.
place: underpass
green: 90
tarmac: 3
sun: 250
board:
  bollards: [[7, 2], [7, 4]]
hazards:
  manholes: 2
  marked: [[7, 2], [7, 4], [6, 1], [6, 3], [6, 5]]
lose: {dead_line: 3}
waves:
  count: 15
  budget: 185
  growth: 22
  flag: 125
  first: 35
  patience: 25
  roster: [toaster, toaster, robot-vac, kettle]
  late: [washing-machine, iron]
  top_up: true
  set:
    5: [{send: kettle}, {send: robot-vac, after: 4}]
    6: [{send: robot-vac, times: 3}, {send: kettle, after: 4, times: 2}]
    7: [{send: kettle, times: 4}, {send: robot-vac, after: 4, times: 3}]
    8: [{send: robot-vac, times: 7}, {send: kettle, after: 4, times: 5}]
    9: [{send: iron, times: 4}, {send: robot-vac, after: 6, times: 7}, {send: robot-vac, after: 9, times: 7}]
    10: [{send: iron, times: 10}, {send: washing-machine, after: 5, times: 2}]
    11: [{send: iron, times: 9}, {send: robot-vac, after: 6, times: 6}, {send: robot-vac, after: 9, times: 7}]
    12: [{send: iron, times: 8}, {send: robot-vac, after: 6, times: 7}, {send: robot-vac, after: 9, times: 7}, {send: robot-vac, after: 12, times: 7}]
    13: [{send: iron, times: 9}, {send: iron, after: 3, times: 9}, {send: washing-machine, after: 5, times: 3}]
    14: [{send: iron, times: 9}, {send: iron, after: 3, times: 9}, {send: robot-vac, after: 6, times: 8}, {send: robot-vac, after: 9, times: 8}, {send: robot-vac, after: 12, times: 8}]
    15: [{send: iron, times: 9}, {send: iron, after: 3, times: 9}, {send: washing-machine, after: 5, times: 3}, {send: robot-vac, after: 14, times: 8}, {send: robot-vac, after: 17, times: 8}, {send: robot-vac, after: 20, times: 8}]
reward: {coins: 800, packets: 10, plants: [puffball]}
