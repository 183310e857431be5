format: 1
name: Terror from the Deep
about: The Sea Walker spits Imps over your front line. Keep a bomb in hand for the Gargantuar.
chapter: beach
sun: 0
sky_sun: false
boss: Sea Walker
win: boss
seeds:
  belt:
    every: 7
    pool: [Repeater, Threepeater, Bowling Bulb, Melon-pult, Melon-pult, Winter Melon, Citron, Tall-nut, Tangle Kelp, Grapeshot]
waves: {count: 7, budget: 600, flag: 125, first: 20, roster: [Basic, ConeHead, Snorkel, BucketHead], late: [Octopus, Gargantuar]}
hazards:
  tide: {line: 7, low: [[8, 1], [8, 5]]}
reward: {coins: 2000, gems: 10, packets: 25, plants: [Fume-shroom, Magnet-shroom, Hypno-shroom]}
