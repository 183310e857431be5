format: 1
name: Seven-Ten Split
about: A bucket takes seven plain nuts. Save the red ones and the giants for armour.
sun: 0
sky_sun: false
red_line: 3
seeds:
  belt:
    every: 3.5
    pool: [Bowling Wall-nut, Bowling Wall-nut, Bowling Wall-nut, Bowling Wall-nut, Bowling Wall-nut, Bowling Wall-nut, bowling-explode-o-nut, Giant Wall-nut]
waves: {count: 13, budget: 100, first: 10, roster: [Basic, ConeHead], late: [BucketHead]}
reward: {coins: 500, packets: 10}
