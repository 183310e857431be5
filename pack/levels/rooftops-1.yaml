format: 2
name: Air Mail
idea: Printers send Paper Planes over the gaps, and over your front line.
about: Planes land in the fourth column, unless they meet a grown Bamboo. Every pot was carried up, so losses count. Mimosa and Bramble lie too low to be eaten.
place: rooftops
green: 85
ground:
  - ".....O==="
  - "......O=="
  - ".....O==="
  - "......O=="
  - ".....O==="
sun: 200
lose: {plants: 20}
waves:
  count: 15
  budget: 175
  growth: 29
  flag: 125
  patience: 25
  roster: [toaster, toaster, paper-plane, kettle]
  late: [printer, printer, filing-cabinet]
  top_up: true
  set:
    1: [{send: toaster, row: 3}]
    2: [{send: paper-plane, row: 3}]
    5: [{send: printer, row: 2}]
    6: [{send: toaster, times: 6}, {send: kettle, after: 4, times: 2}]
    7: [{send: kettle, times: 5}, {send: toaster, after: 4, times: 5}]
    8: [{send: toaster, times: 12}, {send: kettle, after: 4, times: 6}]
    9: [{send: filing-cabinet, times: 5}, {send: printer, after: 4, times: 4}]
    10: [{send: printer, times: 5}, {send: kettle, after: 2, times: 9}, {send: paper-plane, after: 8, times: 11}]
    11: [{send: filing-cabinet, times: 10}, {send: paper-plane, after: 8, times: 16}]
    12: [{send: filing-cabinet, times: 10}, {send: printer, after: 4, times: 8}]
    13: [{send: printer, times: 10}, {send: kettle, after: 2, times: 18}, {send: paper-plane, after: 8, times: 19}]
    14: [{send: filing-cabinet, times: 20}, {send: paper-plane, after: 8, times: 14}, {send: paper-plane, after: 11, times: 15}]
    15: [{send: printer, times: 15}, {send: filing-cabinet, after: 4, times: 13}, {send: paper-plane, after: 16, times: 15}, {send: paper-plane, after: 19, times: 15}]
reward: {coins: 850, packets: 5}
