format: 1
name: Three in a Row
about: Swap two neighbours to line up three of a kind. Lines pay sun, and sun buys upgrades for every plant of a kind.
sun: 0
sky_sun: false
seeds: none
win: {lines: 75}
swaps:
  kinds: [Peashooter, Wall-nut, Puff-shroom, Snow Pea, Cabbage-pult]
  upgrades: [[Peashooter, Repeater, 500], [Repeater, Mega Gatling Pea, 1500], [Wall-nut, Tall-nut, 500], [Puff-shroom, Fume-shroom, 250]]
waves: {count: 11, budget: 100, flag: 125, first: 15, roster: [Basic, ConeHead], late: [BucketHead]}
reward: {coins: 300, packets: 5}
