format: 1
name: The Other Side
about: Buy zombies and place them right of the red line. Start with the weakest row, while your Sun Zombies earn more.
sun: 0
sky_sun: false
seeds: none
house: brains
win: brains
red_line: 4
horde:
  sun: 150
  producer: Sun Zombie
  zombies: [[Basic, 50], [Imp, 50], [ConeHead, 75], [BucketHead, 125], [Newspaper, 125]]
  garden: [Peashooter, Sunflower, Sunflower, Sunflower, Cabbage-pult]
reward: {coins: 300, packets: 5}
