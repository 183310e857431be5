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
    every: 10
    pool: [squirting-cucumber, squirting-cucumber, bittercress, gorse, cranesbill, lavender, sycamore, willow, bladderwort, hazel]
hazards:
  tide: {line: 6}
waves:
  count: 16
  budget: 400
  growth: 17
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [extension-lead, extension-lead, pool-crawler, filing-cabinet]
  top_up: true
  set:
    4: [{send: extension-lead, row: 3}, {send: toaster, row: 2}]
    11: [{send: extension-lead, row: 3}, {send: microwave, row: 2}, {send: microwave, row: 4}]
reward: {coins: 750, packets: 5}
