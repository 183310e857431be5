format: 2
name: Electrics by the Pool
idea: Extension Leads power up their neighbours, and your seeds come by post.
about: Take out the Lead, and the rest go back to normal. The post does not know about the tide, so mind where you put things.
place: lido
green: 85
tarmac: 5
sun: 0
sky_sun: false
seeds:
  belt:
    every: 12
    pool: [squirting-cucumber, squirting-cucumber, bittercress, gorse, cranesbill, lavender, sycamore, willow, bladderwort, hazel]
hazards:
  tide: {line: 6}
waves:
  count: 14
  budget: 105
  growth: 18
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  top_up: true
  set:
    4: [{send: extension-lead, row: 3}, {send: toaster, row: 2}]
    5: [{send: kettle}, {send: toaster, after: 4}]
    6: [{send: toaster, times: 3}, {send: kettle, after: 4}]
    7: [{send: extension-lead, row: 3}, {send: toaster, row: 2, after: 1, times: 3}, {send: toaster, row: 4, after: 1, times: 2}]
    8: [{send: extension-lead, row: 2}, {send: microwave, row: 1, after: 1}, {send: microwave, row: 3, after: 1}, {send: microwave, row: 5, after: 1}]
    9: [{send: extension-lead, row: 3, times: 2}, {send: filing-cabinet, row: 2, after: 1}]
    10: [{send: extension-lead, row: 3}, {send: toaster, row: 2, after: 1, times: 5}, {send: toaster, row: 4, after: 1, times: 4}]
    11: [{send: extension-lead, row: 2}, {send: microwave, row: 1, after: 1, times: 2}, {send: microwave, row: 3, after: 1, times: 2}, {send: microwave, row: 5, after: 1}]
    12: [{send: extension-lead, row: 3, times: 2}, {send: filing-cabinet, row: 2, after: 1}, {send: filing-cabinet, row: 4, after: 1}]
    13: [{send: extension-lead, row: 3, times: 2}, {send: toaster, row: 2, after: 1, times: 6}, {send: toaster, row: 4, after: 1, times: 5}]
    14: [{send: extension-lead, row: 2}, {send: extension-lead, row: 4}, {send: kettle, after: 1, times: 4}, {send: pool-crawler, after: 14, times: 3}]
reward: {coins: 750, packets: 5}
