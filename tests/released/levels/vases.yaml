format: 1
name: Vases
sun: 0
sky_sun: false
seeds: none
vases:
  columns: 3
  plants: [[Peashooter, 4], [Repeater, 3], [Squash, 3]]
  zombies: [[Basic, 3], [ConeHead, 1]]
  marked: 3
  giant: ConeHead
win: vases
