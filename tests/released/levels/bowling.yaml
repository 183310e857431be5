format: 1
name: Bowling
chapter: null
sun: 0
sky_sun: false
red_line: 3
seeds:
  belt: {pool: [Bowling Wall-nut, bowling nut, bowling-explode-o-nut, Giant Wall-nut, giant nut], every: 3}
waves: {roster: [Basic, Peashooter Zombie], count: 4, first: 10, patience: null}
