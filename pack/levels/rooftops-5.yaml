format: 2
name: Good Reception
idea: Satellite Dishes call the next wave early, unless stopped in time.
about: You have 14 seconds, and they are a long way off. Hazel goes for the cable. Mimosa and Puffball keep your losses down in the crowd that follows.
place: rooftops
green: 85
ground:
  - ".....=O=="
  - ".......=="
  - "....O..=="
  - ".......=="
  - ".....=O=="
sun: 350
hazards: {gusts: 25}
lose: {plants: 25}
waves:
  count: 15
  budget: 185
  growth: 25
  flag: 125
  patience: 24
  roster: [toaster, toaster, sock, kettle]
  late: [satellite-dish, satellite-dish, printer, microwave]
  top_up: true
  set:
    4: [{send: satellite-dish, row: 3}]
    7: [{send: satellite-dish, row: 1}]
    8: [{send: kettle, times: 6}, {send: toaster, after: 4, times: 6}]
    9: [{send: satellite-dish, row: 1}, {send: satellite-dish, row: 5}, {send: microwave, after: 1, times: 11}]
    10: [{send: safe, times: 4}, {send: satellite-dish, after: 6, times: 4}]
    11: [{send: printer, times: 7}, {send: satellite-dish, after: 6, times: 5}]
    12: [{send: satellite-dish, row: 1, times: 2}, {send: satellite-dish, row: 5, times: 2}, {send: microwave, after: 1, times: 10}, {send: microwave, after: 4, times: 10}]
    13: [{send: safe, times: 7}, {send: satellite-dish, after: 6, times: 7}]
    14: [{send: printer, times: 7}, {send: printer, after: 3, times: 7}, {send: satellite-dish, after: 6, times: 9}]
    15: [{send: safe, times: 7}, {send: printer, after: 4, times: 10}, {send: microwave, after: 14, times: 10}]
reward: {coins: 850, packets: 5, plants: [buttercup]}
