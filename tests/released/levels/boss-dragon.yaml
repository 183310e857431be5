format: 1
name: Boss dragon
chapter: "4"
sun: 5000
seeds:
  given: [Twin Sunflower, Fire Peashooter, Mega Gatling Pea, Melon-pult, Tall-nut, Cherry Bomb]
waves: {roster: [Basic], count: 3}
boss: DRAGON
win: boss
