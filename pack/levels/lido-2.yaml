format: 2
name: No Diving
idea: Pool Crawlers swim under your shots, down two flooded lanes.
about: Only a plant that stands in water can reach what is under it. Bladderwort drags them in from the next lane as well. Bramble holds them up once they are ashore.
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
  budget: 180
  growth: 27
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, pool-crawler]
  late: [pool-crawler, kettle, filing-cabinet]
  top_up: true
  set:
    1: [{send: toaster, row: 3}]
    3: [{send: pool-crawler, row: 2}]
    5: [{send: toaster, times: 5}, {send: sock, after: 4, times: 4}]
    6: [{send: sock, times: 10}, {send: toaster, after: 4, times: 5}]
    7: [{send: toaster, times: 11}, {send: sock, after: 4, times: 11}]
    8: [{send: pool-crawler, row: 2}, {send: pool-crawler, row: 4}]
    9: [{send: pool-crawler, row: 2, times: 10}, {send: pool-crawler, row: 4, times: 10}]
    10: [{send: filing-cabinet, row: 1, times: 2}, {send: filing-cabinet, row: 3}, {send: filing-cabinet, row: 5}, {send: pool-crawler, row: 2, after: 6, times: 8}, {send: pool-crawler, row: 4, after: 6, times: 8}]
    11: [{send: pool-crawler, row: 2, times: 11}, {send: pool-crawler, row: 4, times: 11}, {send: kettle, row: 1, after: 4, times: 2}, {send: kettle, row: 3, after: 4, times: 2}, {send: kettle, row: 5, after: 4, times: 2}]
    12: [{send: pool-crawler, row: 2, times: 9}, {send: pool-crawler, row: 4, times: 9}, {send: pool-crawler, row: 2, after: 3, times: 10}, {send: pool-crawler, row: 4, after: 3, times: 10}]
    13: [{send: filing-cabinet, row: 1, times: 2}, {send: filing-cabinet, row: 3, times: 2}, {send: filing-cabinet, row: 5, times: 2}, {send: pool-crawler, row: 2, after: 6, times: 14}, {send: pool-crawler, row: 4, after: 6, times: 13}]
    14: [{send: pool-crawler, row: 2, times: 10}, {send: pool-crawler, row: 4, times: 10}, {send: pool-crawler, row: 2, after: 3, times: 11}, {send: pool-crawler, row: 4, after: 3, times: 11}, {send: kettle, row: 1, after: 4, times: 5}, {send: kettle, row: 3, after: 4, times: 5}, {send: kettle, row: 5, after: 4, times: 5}]
    15: [{send: filing-cabinet, row: 1, times: 3}, {send: filing-cabinet, row: 3, times: 2}, {send: filing-cabinet, row: 5, times: 2}, {send: pool-crawler, row: 2, after: 4, times: 9}, {send: pool-crawler, row: 4, after: 4, times: 9}, {send: pool-crawler, row: 2, after: 7, times: 10}, {send: pool-crawler, row: 4, after: 7, times: 9}, {send: pool-crawler, row: 2, after: 14, times: 9}, {send: pool-crawler, row: 4, after: 14, times: 9}]
reward: {coins: 750, packets: 10, plants: [reed]}
