format: 2
name: Raised Floor
idea: Not one green tile. Start a crack with Ribwort, and watch it run.
about: Green spreads along cracks, so one Ribwort in the right place opens the lot. Houseleek will make sun on the bare floor meanwhile. Nettle makes a small bed go far.
place: server-farm
green: 60
ground:
  - "////====="
  - "////====="
  - "/////===="
  - "////====="
  - "////====="
sun: 250
waves:
  count: 13
  budget: 180
  growth: 25
  flag: 125
  first: 35
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [filing-cabinet, extension-lead, iron, desk-fan]
  top_up: true
  set:
    3: [{send: kettle, times: 2}, {send: toaster, after: 4}]
    4: [{send: toaster, times: 4}, {send: kettle, after: 4, times: 2}]
    5: [{send: kettle, times: 3}, {send: toaster, after: 4, times: 4}]
    6: [{send: toaster, times: 8}, {send: kettle, after: 4, times: 4}]
    7: [{send: kettle, times: 9}, {send: toaster, after: 4, times: 8}]
    8: [{send: iron, times: 13}, {send: extension-lead, after: 2, times: 5}]
    9: [{send: iron, times: 7}, {send: iron, after: 3, times: 8}, {send: filing-cabinet, after: 6, times: 4}]
    10: [{send: iron, times: 13}, {send: extension-lead, after: 2, times: 5}, {send: desk-fan, after: 4, times: 6}]
    11: [{send: iron, times: 12}, {send: extension-lead, after: 2, times: 8}, {send: iron, after: 3, times: 12}]
    12: [{send: iron, times: 10}, {send: iron, after: 3, times: 10}, {send: filing-cabinet, after: 6, times: 6}, {send: iron, after: 6, times: 10}]
    13: [{send: iron, times: 12}, {send: iron, after: 3, times: 13}, {send: filing-cabinet, after: 6, times: 6}, {send: iron, after: 14, times: 13}]
reward: {coins: 900, packets: 5, plants: [cork-oak]}
