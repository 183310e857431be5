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
sun: 200
hazards: {gusts: 25}
lose: {plants: 25}
waves:
  count: 16
  budget: 185
  growth: 25
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [satellite-dish, satellite-dish, printer, microwave]
  top_up: true
  set:
    4: [{send: satellite-dish, row: 3}]
    8: [{send: satellite-dish, row: 1}]
    9: [{send: kettle, times: 6}, {send: toaster, after: 4, times: 6}]
    10: [{send: satellite-dish, row: 1}, {send: satellite-dish, row: 5}, {send: microwave, after: 1, times: 11}]
    11: [{send: safe, times: 4}, {send: satellite-dish, after: 6, times: 4}]
    12: [{send: printer, times: 7}, {send: satellite-dish, after: 6, times: 5}]
    13: [{send: satellite-dish, row: 1, times: 2}, {send: satellite-dish, row: 5, times: 2}, {send: microwave, after: 1, times: 10}, {send: microwave, after: 4, times: 10}]
    14: [{send: safe, times: 7}, {send: satellite-dish, after: 6, times: 7}]
    15: [{send: printer, times: 7}, {send: printer, after: 3, times: 7}, {send: satellite-dish, after: 6, times: 9}]
    16: [{send: safe, times: 7}, {send: printer, after: 4, times: 10}, {send: microwave, after: 14, times: 10}]
reward: {coins: 850, packets: 5, plants: [buttercup]}
