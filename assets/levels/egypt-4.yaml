format: 1
name: Riddle of the Sphinx
about: The Sphinx stamps on the last three columns, so plant further back. Save your bombs for when it stands among its zombies.
chapter: egypt
sun: 0
sky_sun: false
boss: Sphinx
win: boss
seeds:
  belt:
    every: 7
    pool: [Repeater, Repeater, Repeater, Snow Pea, Cabbage-pult, Melon-pult, Melon-pult, Wall-nut, Squash, Cherry Bomb]
waves: {count: 7, budget: 400, flag: 125, first: 20, roster: [Basic, ConeHead, Imp], late: [Explorer, Tombraiser, BucketHead]}
board:
  graves: [[7, 1], [7, 5]]
reward: {coins: 1000, gems: 5, packets: 20, plants: [Hot Potato, Fire Peashooter, Pepper-pult]}
