format: 2
name: Lighting-Up Time
idea: Night. No sun falls, and the night plants come into their own.
about: Evening Primrose costs next to nothing, and down here it is wide open. Plant a good many. Mimosa takes no notice of a Cabinet's drawers.
place: underpass
green: 90
ground:
  - "....====="
  - "......==="
  - "......==="
  - "......==="
  - "....====="
waves:
  count: 15
  budget: 185
  growth: 29
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [filing-cabinet, upright-vacuum, trolley, extension-lead]
  top_up: true
  set:
    6: [{send: toaster, times: 5}, {send: kettle, after: 4, times: 3}]
    7: [{send: kettle, times: 6}, {send: toaster, after: 4, times: 5}]
    8: [{send: toaster, times: 14}, {send: kettle, after: 4, times: 7}]
    9: [{send: filing-cabinet, times: 7}, {send: extension-lead, after: 2, times: 4}]
    10: [{send: upright-vacuum, times: 12}, {send: extension-lead, after: 2, times: 6}]
    11: [{send: filing-cabinet, times: 8}, {send: extension-lead, after: 2, times: 5}, {send: trolley, after: 8, times: 9}]
    12: [{send: filing-cabinet, times: 13}, {send: extension-lead, after: 2, times: 9}]
    13: [{send: upright-vacuum, times: 12}, {send: extension-lead, after: 2, times: 12}, {send: upright-vacuum, after: 3, times: 12}]
    14: [{send: filing-cabinet, times: 15}, {send: extension-lead, after: 2, times: 11}, {send: trolley, after: 8, times: 17}]
    15: [{send: filing-cabinet, times: 19}, {send: extension-lead, after: 2, times: 14}, {send: upright-vacuum, after: 14, times: 14}]
reward: {coins: 800, packets: 5, plants: [buddleia]}
