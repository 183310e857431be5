format: 2
name: Access Only
idea: Bollards close two of the green rows, until they are knocked down.
about: A bollard stops a marrow, and takes the blow. Spend a few on clearing the grass while it is quiet, or make do with the road.
scenery: marrow-run
ground:
  - "..======="
  - "........."
  - "....====="
  - "........."
  - "..======="
sun: 0
sky_sun: false
red_line: 3
seeds:
  belt:
    every: 3.2
    pool: [marrow, marrow, marrow, marrow, marrow, marrow, blown-marrow, prize-marrow]
board:
  bollards: [[6, 2], [6, 4]]
waves:
  count: 10
  budget: 250
  growth: 20
  flag: 150
  first: 6
  patience: 18
  roster: [toaster, toaster, kettle, sock]
  late: [microwave, filing-cabinet]
reward: {coins: 600, packets: 10}
