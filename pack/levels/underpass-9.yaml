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
  count: 15
  budget: 940
  growth: 13
  flag: 150
  patience: 25
  rows: [1, 2, 4, 5]
  roster: [toaster, toaster, sock, kettle]
  late: [street-lamp, television, upright-vacuum]
  top_up: true
  set:
    4: [{send: sock, row: 1, times: 2}, {send: kettle, row: 5, after: 8}]
    8: [{send: sock, row: 5, times: 3}, {send: filing-cabinet, row: 1, after: 8}, {send: toaster, row: 2, after: 8}]
    12: [{send: sock, row: 2, times: 3}, {send: street-lamp, row: 4, after: 8}, {send: filing-cabinet, row: 5, after: 8}]
    15: [{send: sock, row: 4, times: 5}, {send: vending-machine, row: 2, after: 8}, {send: kettle, row: 1, after: 10, times: 3}]
reward: {coins: 800, packets: 5}
