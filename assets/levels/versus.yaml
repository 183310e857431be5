format: 1
name: Lawn Duel
about: One side plants and the other sends zombies, whose income grows each minute. There are no mowers, so one zombie at the house wins.
sun: 300
house: open
red_line: 7
win: {survive: 240}
seeds:
  given: [Sunflower, Peashooter, Snow Pea, Repeater, Wall-nut, Potato Mine, Squash, Cherry Bomb]
horde:
  sun: 50
  income: [25, 65]
  first: 30
  recharge: 5
  zombies: [[Basic, 50], [ConeHead, 100], [Explorer, 125], [BucketHead, 200], [Newspaper, 200], [All-Star, 325], [Gargantuar, 500]]
