format: 2
name: Hot Aisle
idea: Vents wilt everything in two rows. Work from the cool ones.
about: A Ribwort has started the floor. Vents reach two tiles each way, but spare Cork Oak and the plant behind it. Triggerplant and Mimosa hit hard, however limp they look.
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
  count: 12
  budget: 175
  growth: 21
  flag: 125
  first: 35
  patience: 25
  roster: [toaster, toaster, sock, microwave]
  late: [kettle, iron, upright-vacuum, air-conditioner]
  top_up: true
  set:
    3: [{send: microwave, times: 3}, {send: toaster, after: 4, times: 2}]
    4: [{send: toaster, times: 5}, {send: microwave, after: 4, times: 2}]
    5: [{send: microwave, times: 4}, {send: toaster, after: 4, times: 5}]
    6: [{send: toaster, times: 10}, {send: microwave, after: 4, times: 5}]
    7: [{send: microwave, times: 10}, {send: toaster, after: 4, times: 11}]
    8: [{send: upright-vacuum, row: 2, times: 5}, {send: upright-vacuum, row: 4, times: 5}, {send: kettle, row: 2, after: 4, times: 3}, {send: kettle, row: 4, after: 4, times: 3}]
    9: [{send: iron, row: 2, times: 4}, {send: iron, row: 4, times: 4}, {send: upright-vacuum, after: 4, times: 6}, {send: upright-vacuum, after: 7, times: 6}]
    10: [{send: air-conditioner, row: 2, times: 2}, {send: air-conditioner, row: 4, times: 2}, {send: upright-vacuum, after: 4, times: 7}, {send: upright-vacuum, after: 7, times: 7}]
    11: [{send: iron, row: 2, times: 8}, {send: iron, row: 4, times: 8}, {send: upright-vacuum, after: 4, times: 7}, {send: upright-vacuum, after: 7, times: 7}, {send: upright-vacuum, after: 10, times: 7}]
    12: [{send: upright-vacuum, times: 10}, {send: upright-vacuum, after: 3, times: 10}, {send: air-conditioner, row: 2, after: 4, times: 4}, {send: air-conditioner, row: 4, after: 4, times: 3}, {send: kettle, after: 14, times: 7}, {send: kettle, after: 17, times: 7}]
reward: {coins: 900, packets: 10, plants: [inkcap]}
