format: 2
name: Please Shower First
idea: Pressure Washers rinse off gifts, and strip the green.
about: A rinsed plant gets no gift, and stripped ground is tar. Hazel's squirrel bites through the cable. Bramble lies under the jet, and Witch Hazel outranges it.
place: lido
green: 85
ground:
  - "......=~~"
  - ".......=="
  - "......=~~"
  - ".......=="
  - "......=~~"
sun: 200
waves:
  count: 13
  budget: 180
  growth: 28
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [pressure-washer, pressure-washer, iron, upright-vacuum]
  top_up: true
  set:
    3: [{send: kettle, times: 2}, {send: toaster, after: 4}]
    4: [{send: pressure-washer, row: 2}]
    5: [{send: kettle, times: 5}, {send: toaster, after: 4, times: 4}]
    6: [{send: toaster, times: 12}, {send: kettle, after: 4, times: 5}]
    7: [{send: kettle, times: 12}, {send: toaster, after: 4, times: 11}]
    8: [{send: pressure-washer, times: 9}, {send: iron, after: 4, times: 10}]
    9: [{send: iron, times: 10}, {send: pressure-washer, after: 5, times: 11}]
    10: [{send: upright-vacuum, times: 7}, {send: iron, after: 3, times: 10}, {send: pressure-washer, after: 6, times: 10}]
    11: [{send: pressure-washer, times: 17}, {send: iron, after: 4, times: 17}]
    12: [{send: iron, times: 10}, {send: iron, after: 3, times: 10}, {send: pressure-washer, after: 5, times: 10}, {send: pressure-washer, after: 8, times: 11}]
    13: [{send: iron, times: 16}, {send: iron, after: 3, times: 16}, {send: pressure-washer, after: 5, times: 16}, {send: iron, after: 14, times: 16}]
reward: {coins: 750, packets: 10}
