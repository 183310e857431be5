format: 1
name: Smashing Time
about: Break vases in rows that already have a shooter, and deal with one zombie before you free the next. Leave the dark vase for last.
sun: 0
sky_sun: false
seeds: none
win: vases
vases:
  columns: 5
  plants: [[Peashooter, 3], [Repeater, 2], [Snow Pea, 2], [Squash, 3], [Wall-nut, 1], [Cherry Bomb, 1]]
  zombies: [[Basic, 6], [ConeHead, 3], [BucketHead, 2], [Gargantuar, 1]]
  marked: 3
  giant: Gargantuar
reward: {coins: 500, packets: 10}
