format: 2
name: Show Bench
idea: A marrow swells on green, and bruises on tarmac.
about: "Pick a marrow, and its path is drawn before you let go. Roll from the back: five tiles of green make one heavy enough for a Kettle. It glances off each machine towards the middle of the lawn."
scenery: marrow-run
ground:
  - "........."
  - "........."
  - "...======"
  - "........."
  - "........."
sun: 0
sky_sun: false
red_line: 3
seeds:
  belt:
    every: 3.5
    pool: [marrow, marrow, marrow, marrow, marrow, blown-marrow]
waves:
  count: 7
  budget: 200
  growth: 25
  flag: 150
  first: 6
  patience: 18
  roster: [toaster, toaster, sock]
  late: [kettle]
teaches: rolling
reward: {coins: 300, packets: 5}
