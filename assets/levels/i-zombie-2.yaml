format: 1
name: Brain Food
about: Match the zombie to the row. A Parasol ignores lobs, and a torch burns through a Wall-nut at once.
sun: 0
sky_sun: false
seeds: none
house: brains
win: brains
red_line: 5
horde:
  sun: 150
  producer: Sun Zombie
  zombies: [[Imp, 25], [Parasol, 50], [Explorer, 75], [BucketHead, 100], [All-Star, 150]]
  garden: [Peashooter, Sunflower, Cabbage-pult, Sunflower, Wall-nut, Sunflower, Kernel-pult, Sunflower, Snow Pea, Sunflower]
reward: {coins: 500, packets: 10}
