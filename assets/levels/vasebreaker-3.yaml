format: 1
name: Urn Your Keep
about: There is little room and there are two Gargantuars. Keep your Squashes and bombs for them.
sun: 0
sky_sun: false
seeds: none
win: vases
vases:
  columns: 6
  plants: [[Peashooter, 2], [Repeater, 3], [Snow Pea, 2], [Threepeater, 1], [Squash, 5], [Cherry Bomb, 2]]
  zombies: [[Basic, 4], [ConeHead, 3], [BucketHead, 3], [Newspaper, 1], [Gargantuar, 2]]
  marked: 2
  giant: Gargantuar
reward: {coins: 800, gems: 5, packets: 15}
