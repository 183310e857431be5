format: 2
name: Raised Floor
idea: Not one green tile. Start a crack with Ribwort, and watch it run.
about: Green spreads along cracks, so one Ribwort in the right place opens the lot. Houseleek will make sun on the bare floor meanwhile. Nettle and Horse Chestnut make a small bed go far.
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
  growth: 29
  flag: 125
  first: 35
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [filing-cabinet, extension-lead, iron, desk-fan]
  top_up: true
  set:
    3: [{send: kettle, times: 2}, {send: toaster, after: 4}]
    4: [{send: toaster, times: 4}, {send: kettle, after: 4, times: 2}]
    5: [{send: kettle, times: 4}, {send: toaster, after: 4, times: 5}]
    6: [{send: toaster, times: 10}, {send: kettle, after: 4, times: 5}]
    7: [{send: kettle, times: 11}, {send: toaster, after: 4, times: 10}]
    8: [{send: iron, times: 17}, {send: extension-lead, after: 2, times: 6}]
    9: [{send: iron, times: 10}, {send: iron, after: 3, times: 11}, {send: filing-cabinet, after: 6, times: 5}]
    10: [{send: iron, times: 20}, {send: extension-lead, after: 2, times: 7}, {send: desk-fan, after: 4, times: 8}]
    11: [{send: iron, times: 17}, {send: extension-lead, after: 2, times: 11}, {send: iron, after: 3, times: 17}]
    12: [{send: iron, times: 14}, {send: iron, after: 3, times: 14}, {send: filing-cabinet, after: 6, times: 9}, {send: iron, after: 6, times: 15}]
    13: [{send: iron, times: 19}, {send: iron, after: 3, times: 20}, {send: filing-cabinet, after: 6, times: 9}, {send: iron, after: 14, times: 20}]
reward: {coins: 900, packets: 5, plants: [cork-oak]}
