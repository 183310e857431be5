format: 2
name: Lighting-Up Time
idea: Night. No sun falls, and the night plants come into their own.
about: Evening Primrose costs next to nothing, and down here it is wide open. Plant a good many.
place: underpass
green: 90
ground:
  - "....====="
  - "......==="
  - "......==="
  - "......==="
  - "....====="
waves:
  count: 15
  budget: 275
  growth: 27
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [filing-cabinet, upright-vacuum, trolley, extension-lead]
reward: {coins: 800, packets: 5, plants: [buddleia]}
