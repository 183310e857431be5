format: 2
name: Redundancy
idea: Racks fork in two when they are destroyed.
about: The copies are quick and flimsy, and stand close together. Inkcap comes up under both. Sundew keeps them there.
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
  count: 13
  budget: 185
  growth: 28
  flag: 125
  first: 35
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [rack, rack, extension-lead]
  top_up: true
  set:
    3: [{send: kettle, times: 2}, {send: toaster, after: 4}]
    4: [{send: toaster, times: 4}, {send: kettle, after: 4, times: 2}]
    5: [{send: kettle, times: 4}, {send: toaster, after: 4, times: 5}]
    6: [{send: rack, row: 3}]
    7: [{send: kettle, times: 10}, {send: toaster, after: 4, times: 10}]
    8: [{send: rack, times: 9}]
    9: [{send: rack, times: 8}, {send: extension-lead, after: 3, times: 5}]
    10: [{send: rack, times: 10}, {send: kettle, after: 8, times: 10}]
    11: [{send: rack, times: 17}]
    12: [{send: rack, times: 16}, {send: extension-lead, after: 3, times: 9}]
    13: [{send: rack, times: 16}, {send: extension-lead, after: 3, times: 11}, {send: rack, after: 14, times: 4}]
reward: {coins: 900, packets: 5, plants: [fig]}
