format: 1
name: Perfect Game
about: Let the zombies bunch up before you roll. Finish a Newspaper quickly once his paper is gone.
sun: 0
sky_sun: false
red_line: 3
seeds:
  belt:
    every: 3.5
    pool: [Bowling Wall-nut, Bowling Wall-nut, Bowling Wall-nut, Bowling Wall-nut, Bowling Wall-nut, Bowling Wall-nut, bowling-explode-o-nut, Giant Wall-nut]
waves: {count: 14, budget: 100, first: 10, roster: [Basic, ConeHead, Imp], late: [BucketHead, Newspaper]}
reward: {coins: 800, gems: 5, packets: 15}
