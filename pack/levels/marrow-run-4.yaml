format: 2
name: Pressing Matters
idea: It starts all green, and the Irons mean to change that.
about: Each tile that an Iron leaves is a bruise on every marrow after it. Stop them at the gate. A machine destroyed on tarmac cracks it, and the grass comes back.
scenery: marrow-run
sun: 0
sky_sun: false
red_line: 3
seeds:
  belt:
    every: 3.2
    pool: [marrow, marrow, marrow, marrow, marrow, marrow, blown-marrow, prize-marrow]
board:
  rollers: [[down, [7, 1]], [up, [7, 5]]]
waves:
  count: 11
  budget: 560
  growth: 18
  flag: 150
  first: 6
  patience: 18
  roster: [iron, iron, toaster, kettle]
  late: [microwave, fridge]
reward: {coins: 750, packets: 10}
