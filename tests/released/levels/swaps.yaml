format: 1
name: Swaps
sun: 0
sky_sun: false
seeds: none
swaps:
  kinds: [Peashooter, Wall-nut, Puff-shroom, Snow Pea, Cabbage-pult]
  upgrades: [[Peashooter, Repeater, 500], [Repeater, Mega Gatling Pea, 1500], [Wall-nut, Tall-nut, 500]]
waves: {roster: [Basic, ConeHead]}
win: {lines: 20}
