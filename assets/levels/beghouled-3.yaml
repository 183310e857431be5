format: 1
name: Crater Maker
about: The waves never end and the late ones are heavy. Buy firepower early, before craters take your moves away.
sun: 0
sky_sun: false
seeds: none
win: {lines: 125}
swaps:
  kinds: [Peashooter, Cabbage-pult, Wall-nut, Bonk Choy, Magnet-shroom]
  upgrades: [[Peashooter, Repeater, 500], [Repeater, Mega Gatling Pea, 1500], [Cabbage-pult, Melon-pult, 1000], [Melon-pult, Winter Melon, 750], [Wall-nut, Tall-nut, 500]]
waves: {count: 14, budget: 100, flag: 125, first: 15, roster: [Basic, ConeHead, BucketHead], late: [Knight, All-Star, Gargantuar]}
reward: {coins: 800, gems: 5, packets: 15}
