format: 2
name: Lighting-Up Time
idea: Night. No sun falls, and the night plants come into their own.
about: Evening Primrose costs next to nothing, and down here it is wide open. Three families are rationed. Mimosa takes no notice of a Cabinet's drawers.
place: underpass
green: 90
ground:
  - "....====="
  - "......==="
  - "......==="
  - "......==="
  - "....====="
seeds:
  choice: {one_of: [spitters, stingers, snares]}
waves:
  count: 15
  budget: 185
  growth: 30
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [filing-cabinet, upright-vacuum, trolley, extension-lead]
  top_up: true
  set:
    6: [{send: toaster, times: 5}, {send: kettle, after: 4, times: 3}]
    7: [{send: kettle, times: 6}, {send: toaster, after: 4, times: 5}]
    8: [{send: toaster, times: 15}, {send: kettle, after: 4, times: 7}]
    9: [{send: filing-cabinet, times: 8}, {send: extension-lead, after: 2, times: 4}]
    10: [{send: upright-vacuum, times: 13}, {send: extension-lead, after: 2, times: 6}]
    11: [{send: filing-cabinet, times: 9}, {send: extension-lead, after: 2, times: 5}, {send: trolley, after: 8, times: 10}]
    12: [{send: filing-cabinet, times: 14}, {send: extension-lead, after: 2, times: 10}]
    13: [{send: upright-vacuum, times: 13}, {send: extension-lead, after: 2, times: 13}, {send: upright-vacuum, after: 3, times: 13}]
    14: [{send: filing-cabinet, times: 16}, {send: extension-lead, after: 2, times: 12}, {send: trolley, after: 8, times: 19}]
    15: [{send: filing-cabinet, times: 10}, {send: filing-cabinet, after: 2, times: 11}, {send: extension-lead, after: 2, times: 15}, {send: upright-vacuum, after: 14, times: 15}]
reward: {coins: 800, packets: 5, plants: [buddleia]}
