format: 2
name: Container Gardening
idea: Twenty planters and no more. Every plant must be worth its place.
about: This is no roof for cheap and cheerful. Dig up what you have outgrown, and put in a Rowan.
place: rooftops
green: 75
ground:
  - "..O.O.O=="
  - "...O.O=O="
  - "..O.O.O=="
  - "...O.O=O="
  - "..O.O.O=="
sun: 250
waves:
  count: 12
  budget: 120
  growth: 22
  patience: 30
  roster: [toaster, toaster, kettle, microwave]
  late: [safe, filing-cabinet, drone]
reward: {coins: 850, packets: 10}
