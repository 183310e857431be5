format: 1
name: Boss sphinx
chapter: Big Wave Beach
sun: 5000
seeds:
  given: [Twin Sunflower, Fire Peashooter, Mega Gatling Pea, Melon-pult, Tall-nut, Cherry Bomb]
waves: {roster: [Basic], count: 3}
boss: sphinx_zombie
win: boss
