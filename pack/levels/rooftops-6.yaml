format: 2
name: Sun Trap
idea: Grow 8,000 sun against the clock, with as little defence as you dare.
about: Only sun that your plants make counts. A Buttercup makes more for each different plant at its side, so mix the bed. Dandelion and Catmint cover several rows each.
place: rooftops
green: 85
ground:
  - "......O=="
  - ".......=="
  - "..O....=="
  - ".......=="
  - "......O=="
sun: 200
win: {sun: 8000}
lose: {time: 240}
waves:
  count: 12
  budget: 265
  growth: 51
  flag: 125
  patience: 24
  roster: [toaster, toaster, sock, paper-plane]
  late: [drone, trolley, kettle]
reward: {coins: 850, packets: 10}
