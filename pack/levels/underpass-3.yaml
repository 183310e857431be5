format: 2
name: Nothing On
idea: Televisions transfix the plants in their glow.
about: Plants within three tiles stop to watch. Shoot from farther back or from the next row, or have a Puffball fog the screen.
place: underpass
green: 80
tarmac: 3
hazards: {manholes: 1}
waves:
  count: 15
  budget: 175
  growth: 29
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [television, television, filing-cabinet]
  top_up: true
  set:
    4: [{send: television, row: 3}]
    5: [{send: kettle, times: 3}, {send: toaster, after: 4, times: 2}]
    6: [{send: toaster, times: 6}, {send: kettle, after: 4, times: 3}]
    7: [{send: kettle, times: 7}, {send: toaster, after: 4, times: 6}]
    8: [{send: toaster, times: 15}, {send: kettle, after: 4, times: 8}]
    9: [{send: television, times: 14}]
    10: [{send: safe, row: 2, times: 2}, {send: safe, row: 4}, {send: television, after: 10, times: 13}]
    11: [{send: filing-cabinet, times: 4}, {send: television, after: 4, times: 17}]
    12: [{send: television, times: 14}, {send: television, after: 3, times: 14}]
    13: [{send: safe, row: 2, times: 4}, {send: safe, row: 4, times: 3}, {send: television, after: 10, times: 11}, {send: television, after: 13, times: 12}]
    14: [{send: filing-cabinet, times: 9}, {send: television, after: 4, times: 16}, {send: television, after: 7, times: 16}]
    15: [{send: safe, times: 8}, {send: television, after: 8, times: 13}, {send: television, after: 11, times: 14}, {send: television, after: 16, times: 14}]
reward: {coins: 800, packets: 5, plants: [yarrow]}
