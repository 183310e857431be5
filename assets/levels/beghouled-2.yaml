format: 1
name: Falling Fruit
about: An eaten plant leaves a crater for good. Swap low on the lawn, and the fall may make more lines for you.
sun: 0
sky_sun: false
seeds: none
win: {lines: 100}
swaps:
  kinds: [Cabbage-pult, Wall-nut, Puff-shroom, Starfruit, Kernel-pult]
  upgrades: [[Cabbage-pult, Melon-pult, 1000], [Melon-pult, Winter Melon, 750], [Wall-nut, Tall-nut, 500], [Puff-shroom, Fume-shroom, 250]]
waves: {count: 12, budget: 100, flag: 125, first: 15, roster: [Basic, ConeHead], late: [BucketHead, Newspaper]}
reward: {coins: 500, packets: 10}
