format: 2
name: No Diving
idea: Pool Crawlers swim under your shots, down two flooded lanes.
about: Only a plant that stands in water can reach what is under it. Bladderwort drags them in from the next lane as well.
place: lido
green: 90
ground:
  - "......==="
  - "....~~~~~"
  - "......==="
  - "....~~~~~"
  - "......==="
waves:
  count: 15
  budget: 210
  growth: 23
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, pool-crawler]
  late: [pool-crawler, kettle, filing-cabinet]
  top_up: true
  set:
    1: [{send: toaster, row: 3}]
    3: [{send: pool-crawler, row: 2}]
    8: [{send: pool-crawler, row: 2}, {send: pool-crawler, row: 4}]
reward: {coins: 750, packets: 10, plants: [reed]}
