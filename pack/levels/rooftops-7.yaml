format: 2
name: Roof Garden
idea: Three listed plants stand far forward, and help comes only by post.
about: The architect put them where they could be seen from the street. Get something in front of them, and mind what flies over.
place: rooftops
green: 90
ground:
  - "...O...=="
  - ".......=="
  - ".......=="
  - ".......=="
  - "...O...=="
sun: 0
sky_sun: false
seeds:
  belt:
    every: 12
    pool: [bittercress, gorse, gorse, cranesbill, lavender, lavender, rowan, catmint, bamboo, nettle, triggerplant]
board:
  guarded: [[yew, [5, 2]], [holly, [5, 3]], [yew, [5, 4]]]
waves:
  count: 14
  budget: 100
  growth: 13
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  top_up: true
  set:
    3: [{send: kettle}, {send: toaster, after: 4}]
    4: [{send: toaster, times: 2}, {send: kettle, after: 4}]
    5: [{send: kettle, times: 2}, {send: toaster, after: 4, times: 2}]
    6: [{send: toaster, times: 4}, {send: kettle, after: 4}]
    7: [{send: strimmer, row: 2}, {send: strimmer, row: 4}, {send: toaster, after: 2, times: 5}]
    8: [{send: drone, row: 2}, {send: drone, row: 3}, {send: drone, row: 4}, {send: printer, after: 2}]
    9: [{send: filing-cabinet, row: 2}, {send: filing-cabinet, row: 3}, {send: filing-cabinet, row: 4}, {send: strimmer, row: 3, after: 6}]
    10: [{send: strimmer, row: 2}, {send: strimmer, row: 4}, {send: toaster, after: 2, times: 7}]
    11: [{send: drone, row: 2}, {send: drone, row: 3}, {send: drone, row: 4}, {send: printer, after: 2, times: 2}]
    12: [{send: filing-cabinet, row: 2}, {send: filing-cabinet, row: 3}, {send: filing-cabinet, row: 4}, {send: strimmer, row: 3, after: 6, times: 2}]
    13: [{send: strimmer, row: 2, times: 2}, {send: strimmer, row: 4, times: 2}, {send: toaster, after: 2, times: 10}]
    14: [{send: printer, times: 2}, {send: drone, row: 2, after: 6}, {send: drone, row: 4, after: 6}, {send: strimmer, row: 3, after: 14, times: 2}]
reward: {coins: 850, packets: 5}
