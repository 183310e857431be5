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
  budget: 230
  growth: 28
  flag: 150
  patience: 25
  roster: [toaster, toaster, robot-vac, kettle]
  late: [pool-crawler, pedalo, microwave]
reward: {coins: 750, packets: 10, plants: [sundew]}
