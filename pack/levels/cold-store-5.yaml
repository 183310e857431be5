format: 2
name: Blue Raspberry
idea: Slush Machines lob frost from four tiles away.
about: They aim at the first plant in the row. If that is a Rubber Plant, they get it back.
place: cold-store
green: 90
ground:
  - ".....===="
  - "......==="
  - ".......=="
  - "......==="
  - ".....===="
waves:
  count: 13
  budget: 185
  growth: 29
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, microwave]
  late: [slush-machine, slush-machine, kettle, iron]
  top_up: true
  set:
    4: [{send: slush-machine, row: 3}]
    5: [{send: microwave, times: 3}, {send: toaster, after: 4, times: 3}]
    6: [{send: toaster, times: 7}, {send: microwave, after: 4, times: 4}]
    7: [{send: microwave, times: 8}, {send: toaster, after: 4, times: 8}]
    8: [{send: slush-machine, row: 2, times: 3}, {send: slush-machine, row: 4, times: 2}, {send: toaster, after: 1, times: 10}, {send: toaster, after: 4, times: 11}]
    9: [{send: microwave, times: 8}, {send: slush-machine, after: 4, times: 9}]
    10: [{send: iron, times: 11}, {send: slush-machine, after: 4, times: 11}]
    11: [{send: slush-machine, row: 2, times: 6}, {send: slush-machine, row: 4, times: 5}, {send: toaster, after: 1, times: 18}, {send: toaster, after: 4, times: 18}]
    12: [{send: microwave, times: 15}, {send: slush-machine, after: 4, times: 18}]
    13: [{send: kettle, times: 15}, {send: slush-machine, after: 4, times: 17}, {send: slush-machine, after: 14, times: 8}]
reward: {coins: 700, packets: 5, plants: [mimosa]}
