format: 2
name: Cycle Lanes
idea: Two rows are paved from end to end. Come at them sideways.
about: A marrow rolled down a cycle lane arrives as chutney. Swell it on the grass, and let it glance in off something else.
scenery: marrow-run
night: true
ground:
  - "........."
  - "========="
  - "........."
  - "========="
  - "........."
sun: 0
sky_sun: false
red_line: 3
seeds:
  belt:
    every: 3.5
    pool: [marrow, marrow, marrow, marrow, marrow, blown-marrow]
waves:
  count: 9
  budget: 260
  growth: 22
  flag: 150
  first: 6
  patience: 18
  roster: [toaster, toaster, kettle]
  late: [microwave, trolley]
reward: {coins: 450, packets: 5}
