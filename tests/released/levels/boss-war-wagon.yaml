format: 1
name: Boss war-wagon
chapter: Frostbite Caves
sun: 5000
seeds:
  given: [Twin Sunflower, Fire Peashooter, Mega Gatling Pea, Melon-pult, Tall-nut, Cherry Bomb]
waves: {roster: [Basic], count: 3}
boss: War Wagon
win: boss
