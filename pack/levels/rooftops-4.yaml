format: 2
name: Container Gardening
idea: Planters are few and far apart. Every plant must be worth its place.
about: This is no roof for cheap and cheerful. Dig up what you have outgrown, and put in a Rowan.
place: rooftops
green: 90
ground:
  - "..O.O.O=="
  - "...O.O=O="
  - "..O.O.O=="
  - "...O.O=O="
  - "..O.O.O=="
sun: 250
waves:
  count: 15
  budget: 275
  growth: 25
  flag: 150
  patience: 25
  roster: [toaster, toaster, kettle, microwave]
  late: [safe, filing-cabinet, drone]
reward: {coins: 850, packets: 10}
