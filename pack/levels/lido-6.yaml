format: 2
name: Backwash
idea: When the water covers the drains, machines come up through them.
about: They surface halfway down the lawn, in any row. Lavender's bees go wherever the nearest one is.
place: lido
green: 80
ground:
  - "...===..."
  - ".....===."
  - "...===..."
  - ".....===."
  - "...===..."
sun: 200
hazards:
  tide: {line: 5, drains: [[6, 1], [5, 2], [6, 3], [5, 4], [6, 5]]}
waves:
  count: 15
  budget: 185
  growth: 22
  flag: 125
  patience: 25
  roster: [toaster, toaster, robot-vac, kettle]
  late: [pool-crawler, pedalo]
  top_up: true
  set:
    9: [{send: pool-crawler, times: 4}, {send: robot-vac, after: 4, times: 5}]
    10: [{send: pedalo, times: 2}, {send: robot-vac, after: 2, times: 8}]
    11: [{send: pedalo, times: 2}, {send: pool-crawler, after: 2, times: 2}, {send: robot-vac, after: 6, times: 8}]
    12: [{send: pool-crawler, times: 7}, {send: robot-vac, after: 4, times: 9}]
    13: [{send: pedalo, times: 3}, {send: robot-vac, after: 2, times: 15}]
    14: [{send: pedalo, times: 3}, {send: pool-crawler, after: 2, times: 5}, {send: robot-vac, after: 6, times: 14}]
    15: [{send: pedalo, times: 3}, {send: pool-crawler, after: 2, times: 8}, {send: robot-vac, after: 14, times: 9}, {send: robot-vac, after: 17, times: 9}]
reward: {coins: 750, packets: 10, plants: [sundew]}
