format: 2
name: Redundancy
idea: Racks fork in two when they are destroyed.
about: The copies are quick and flimsy, and you have few spares. Inkcap comes up under both. Sundew keeps them there.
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
lose: {plants: 15}
waves:
  count: 13
  budget: 185
  growth: 24
  flag: 125
  first: 35
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [rack, rack, extension-lead]
  top_up: true
  set:
    3: [{send: kettle, times: 2}, {send: toaster, after: 4}]
    4: [{send: toaster, times: 3}, {send: kettle, after: 4, times: 2}]
    5: [{send: kettle, times: 3}, {send: toaster, after: 4, times: 4}]
    6: [{send: rack, row: 3}]
    7: [{send: kettle, times: 8}, {send: toaster, after: 4, times: 8}]
    8: [{send: rack, times: 7}]
    9: [{send: rack, times: 6}, {send: extension-lead, after: 3, times: 4}]
    10: [{send: rack, times: 7}, {send: kettle, after: 8, times: 7}]
    11: [{send: rack, times: 12}]
    12: [{send: rack, times: 11}, {send: extension-lead, after: 3, times: 6}]
    13: [{send: rack, times: 11}, {send: extension-lead, after: 3, times: 7}, {send: rack, after: 14, times: 3}]
reward: {coins: 900, packets: 5, plants: [fig]}
