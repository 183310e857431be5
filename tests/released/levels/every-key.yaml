# Every key that can share a file. The other files hold the values that exclude these.
format: 1
name: Every Key
about: |
  One level with every section that can go together.
  This advice has a second line.
chapter: egypt
columns: 12
rows: 6
sun: 3000
night: false
sky_sun: true
house: mowers
red_line: 8
tutorial: true
reward: {coins: 500, gems: 5, packets: 10, plants: [Repeater, Snow Pea]}
seeds:
  choice:
    slots: 7
    fixed: [Peashooter, Wall-nut]
    barred: [Doom-shroom, Jalapeno]
    one_of: [lobbers, explosives]
    no_producers: true
    pool: [Sunflower, Peashooter, Repeater, Snow Pea, Cabbage-pult, Melon-pult, Wall-nut, Cherry Bomb, Squash, Doom-shroom, Jalapeno, Lily Pad]
waves:
  roster: [Basic, ConeHead]
  late: [BucketHead, Imp]
  count: 4
  budget: 200
  growth: 30
  flag: 150
  first: 12.5
  patience: 40
  on_call: true
boss: Sea Walker
vases:
  columns: 1
  plants: [[Peashooter, 2], [Squash, 1]]
  zombies: [[Basic, 1], [Gargantuar, 1]]
  marked: 1
  giant: Gargantuar
horde:
  zombies: [[Basic, 50], [ConeHead, 75]]
  sun: 100
  income: [25, 10]
  producer: Sun Zombie
  first: 20
  recharge: 2.5
  garden: []
board:
  graves: [[7, 2], [8, 4]]
  sliders: [[up, [6, 2]], [down, [6, 4]]]
  frozen: [[ConeHead, [8, 3]]]
  plants: [[Wall-nut, [5, 3]]]
  guarded: [[Sunflower, [2, 3]]]
hazards:
  sandstorm: 30
  wind: 10
  tide: {line: 10, low: [[11, 2], [11, 5]]}
  graves: 1
  necromancy: [[7, 2], [9, 6]]
win: boss
lose: {dead_line: 1, plants: 30, time: 900}
