# The lawn behind the title screen, which the built-in player plays.
name: Title
rows: 4
sun: 250
seeds:
  given: [Sunflower, Peashooter, Wall-nut, Snow Pea, Cabbage-pult, Repeater, Cherry Bomb]
waves: {count: 6, budget: 400, first: 0, roster: [Basic, ConeHead, Imp], late: [BucketHead, Newspaper]}
board:
  plants:
    - [Sunflower, [1, 1]]
    - [Twin Sunflower, [1, 2]]
    - [Sunflower, [1, 3]]
    - [Sunflower, [1, 4]]
    - [Peashooter, [2, 1]]
    - [Snow Pea, [2, 2]]
    - [Cabbage-pult, [2, 3]]
    - [Repeater, [2, 4]]
    - [Wall-nut, [7, 1]]
    - [Wall-nut, [7, 4]]
