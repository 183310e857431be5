format: 1
name: Brains
sun: 0
sky_sun: false
seeds: none
house: brains
red_line: 3
horde:
  zombies: [[Basic, 50], [Imp, 25], [ConeHead, 75], [BucketHead, 125]]
  sun: 500
  income: [25, 10]
  producer: Sun Zombie
  first: 1
  recharge: 2
  garden: [Sunflower, Sunflower, Peashooter, Wall-nut]
win: brains
