format: 1
name: All You Can Eat
about: Send a cheap zombie to spring each trap before a costly one follows. Zombies that go in together share the damage.
sun: 0
sky_sun: false
seeds: none
house: brains
win: brains
red_line: 6
horde:
  sun: 150
  producer: Sun Zombie
  zombies: [[Basic, 25], [ConeHead, 50], [Dodo Rider, 100], [Knight, 150], [Gargantuar, 225]]
  garden: [Repeater, Sunflower, Cabbage-pult, Sunflower, Wall-nut, Sunflower, Snow Pea, Sunflower, Potato Mine, Sunflower, Peashooter, Sunflower, Sunflower, Kernel-pult, Sunflower]
reward: {coins: 800, gems: 5, packets: 15}
