format: 2
name: Hot Aisle
idea: Vents wilt everything in two rows. Work from the cool ones.
about: A Ribwort has started the floor. Vents reach two tiles each way, but spare Cork Oak and the plant behind it. Cranesbill and Nettle can cover an aisle from next door.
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
  count: 13
  budget: 175
  growth: 29
  flag: 125
  first: 35
  patience: 25
  roster: [toaster, toaster, sock, microwave]
  late: [kettle, iron, upright-vacuum, air-conditioner]
  top_up: true
  set:
    3: [{send: microwave, times: 3}, {send: toaster, after: 4, times: 2}]
    4: [{send: toaster, times: 6}, {send: microwave, after: 4, times: 3}]
    5: [{send: microwave, times: 6}, {send: toaster, after: 4, times: 7}]
    6: [{send: toaster, times: 15}, {send: microwave, after: 4, times: 8}]
    7: [{send: microwave, times: 16}, {send: toaster, after: 4, times: 17}]
    8: [{send: upright-vacuum, row: 2, times: 9}, {send: upright-vacuum, row: 4, times: 9}, {send: kettle, row: 2, after: 4, times: 6}, {send: kettle, row: 4, after: 4, times: 6}]
    9: [{send: iron, row: 2, times: 8}, {send: iron, row: 4, times: 8}, {send: upright-vacuum, after: 4, times: 11}, {send: upright-vacuum, after: 7, times: 11}]
    10: [{send: air-conditioner, row: 2, times: 5}, {send: air-conditioner, row: 4, times: 5}, {send: upright-vacuum, after: 4, times: 14}, {send: upright-vacuum, after: 7, times: 14}]
    11: [{send: upright-vacuum, row: 2, times: 17}, {send: upright-vacuum, row: 4, times: 17}, {send: kettle, row: 2, after: 4, times: 13}, {send: kettle, row: 4, after: 4, times: 13}]
    12: [{send: iron, row: 2, times: 16}, {send: iron, row: 4, times: 16}, {send: upright-vacuum, after: 4, times: 14}, {send: upright-vacuum, after: 7, times: 14}, {send: upright-vacuum, after: 10, times: 15}]
    13: [{send: upright-vacuum, times: 20}, {send: upright-vacuum, after: 3, times: 20}, {send: air-conditioner, row: 2, after: 4, times: 8}, {send: air-conditioner, row: 4, after: 4, times: 7}, {send: kettle, after: 14, times: 15}, {send: kettle, after: 17, times: 15}]
reward: {coins: 900, packets: 10, plants: [inkcap]}
