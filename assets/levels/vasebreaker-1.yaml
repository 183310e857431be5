format: 1
name: Pottery Class
about: A vase holds a plant, a zombie or nothing. Break the leafy ones first, and pick up each packet before it fades.
sun: 0
sky_sun: false
seeds: none
win: vases
vases:
  columns: 4
  plants: [[Peashooter, 4], [Repeater, 2], [Snow Pea, 1], [Squash, 2], [Wall-nut, 1]]
  zombies: [[Basic, 6], [ConeHead, 2]]
  marked: 3
reward: {coins: 300, packets: 5}
