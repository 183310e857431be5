format: 2
name: Best in Show
idea: One strip of grass across a car park, and a Road Roller at the end.
about: Everything worth rolling starts in the middle row. Keep a Prize Marrow for the Road Roller. The judges' decision is final.
scenery: marrow-run
ground:
  - "..======="
  - "....====="
  - "........="
  - "....====="
  - "..======="
sun: 0
sky_sun: false
red_line: 3
seeds:
  belt:
    every: 2.8
    pool: [marrow, marrow, marrow, marrow, marrow, marrow, blown-marrow, prize-marrow]
waves:
  count: 12
  budget: 490
  growth: 17
  flag: 150
  first: 6
  patience: 18
  roster: [toaster, kettle, iron, microwave]
  late: [filing-cabinet, washing-machine]
  top_up: true
  set:
    12: [{send: road-roller, row: 3}]
reward: {coins: 1000, gems: 5, packets: 15}
