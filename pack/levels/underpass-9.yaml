format: 2
name: Diversion
idea: Each big wave opens with a feint on one side, and lands on the other.
about: The Socks are a distraction. Read the whole of the next wave before you spend, and keep the two listed Primroses out of it.
place: underpass
green: 90
ground:
  - "......==="
  - "......==="
  - "...OOOOOO"
  - "......==="
  - "......==="
sun: 200
board:
  guarded: [[evening-primrose, [2, 1]], [evening-primrose, [2, 5]]]
waves:
  count: 13
  budget: 175
  growth: 28
  flag: 125
  patience: 25
  rows: [1, 2, 4, 5]
  roster: [toaster, toaster, sock, kettle]
  late: [street-lamp, television, upright-vacuum]
  top_up: true
  set:
    3: [{send: kettle, times: 2}, {send: toaster, after: 4, times: 2}]
    4: [{send: sock, row: 1, times: 2}, {send: kettle, row: 5, after: 8}]
    5: [{send: kettle, times: 5}, {send: toaster, after: 4, times: 4}]
    6: [{send: toaster, times: 11}, {send: kettle, after: 4, times: 6}]
    7: [{send: kettle, times: 11}, {send: toaster, after: 4, times: 11}]
    8: [{send: sock, row: 5, times: 12}, {send: sock, row: 5, after: 3, times: 12}, {send: filing-cabinet, row: 1, after: 8, times: 5}, {send: filing-cabinet, row: 2, after: 8, times: 5}]
    9: [{send: sock, row: 1, times: 13}, {send: sock, row: 1, after: 3, times: 13}, {send: street-lamp, row: 4, after: 8, times: 4}, {send: kettle, row: 4, after: 8, times: 10}, {send: kettle, row: 5, after: 8, times: 10}]
    10: [{send: sock, row: 4, times: 19}, {send: sock, row: 4, after: 3, times: 19}, {send: television, row: 1, after: 8, times: 5}, {send: upright-vacuum, row: 1, after: 8, times: 6}, {send: television, row: 2, after: 8, times: 5}, {send: upright-vacuum, row: 2, after: 8, times: 6}]
    11: [{send: sock, row: 5, times: 18}, {send: sock, row: 5, after: 3, times: 18}, {send: sock, row: 5, after: 6, times: 18}, {send: filing-cabinet, row: 1, after: 8, times: 9}, {send: filing-cabinet, row: 2, after: 8, times: 8}]
    12: [{send: sock, row: 1, times: 18}, {send: sock, row: 1, after: 3, times: 18}, {send: sock, row: 1, after: 6, times: 19}, {send: street-lamp, row: 4, after: 8, times: 7}, {send: kettle, row: 4, after: 8, times: 9}, {send: kettle, row: 5, after: 8, times: 9}, {send: kettle, row: 4, after: 11, times: 10}, {send: kettle, row: 5, after: 11, times: 10}]
    13: [{send: sock, row: 2, times: 17}, {send: sock, row: 2, after: 3, times: 17}, {send: sock, row: 2, after: 6, times: 17}, {send: vending-machine, row: 4, after: 8, times: 6}, {send: vending-machine, row: 5, after: 8, times: 6}, {send: sock, row: 2, after: 9, times: 18}, {send: kettle, row: 4, after: 12, times: 18}, {send: kettle, row: 5, after: 12, times: 17}]
reward: {coins: 800, packets: 5}
