format: 2
name: Good Reception
idea: Satellite Dishes call the next wave early, unless stopped in time.
about: You have 14 seconds, and they are a long way off. Sycamore goes for the farthest machine, and Hazel goes for the cable. Nettle is for the crowd that follows.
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
waves:
  count: 16
  budget: 185
  growth: 29
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [satellite-dish, satellite-dish, printer, microwave]
  top_up: true
  set:
    4: [{send: satellite-dish, row: 3}]
    8: [{send: satellite-dish, row: 1}]
    9: [{send: kettle, times: 9}, {send: toaster, after: 4, times: 9}]
    10: [{send: satellite-dish, row: 1, times: 2}, {send: satellite-dish, row: 5, times: 2}, {send: microwave, after: 1, times: 16}]
    11: [{send: safe, times: 6}, {send: satellite-dish, after: 6, times: 6}]
    12: [{send: printer, times: 11}, {send: satellite-dish, after: 6, times: 8}]
    13: [{send: satellite-dish, row: 1, times: 4}, {send: satellite-dish, row: 5, times: 3}, {send: microwave, after: 1, times: 16}, {send: microwave, after: 4, times: 16}]
    14: [{send: safe, times: 12}, {send: satellite-dish, after: 6, times: 12}]
    15: [{send: printer, times: 11}, {send: printer, after: 3, times: 11}, {send: satellite-dish, after: 6, times: 15}]
    16: [{send: safe, times: 11}, {send: printer, after: 4, times: 17}, {send: microwave, after: 14, times: 16}]
reward: {coins: 850, packets: 5, plants: [buttercup]}
