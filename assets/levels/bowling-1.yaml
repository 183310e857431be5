format: 1
name: Opening Frame
about: Put a nut down left of the red line and it rolls. It bounces off each zombie into the next row, so aim for crowds.
sun: 0
sky_sun: false
red_line: 3
seeds:
  belt:
    every: 3.5
    pool: [Bowling Wall-nut, Bowling Wall-nut, Bowling Wall-nut, Bowling Wall-nut, Bowling Wall-nut, Bowling Wall-nut, bowling-explode-o-nut, Giant Wall-nut]
waves: {count: 11, budget: 100, first: 10, roster: [Basic], late: [ConeHead]}
reward: {coins: 300, packets: 5}
