format: 1
name: A Line in the Sand
about: Mowers cannot help you here. Pianos and barrels crush walls, so stop them with firepower.
chapter: beach
sun: 300
lose: {dead_line: 3}
waves: {count: 14, budget: 100, first: 30, roster: [Basic, ConeHead, Snorkel, BucketHead], late: [Barrel Roller, Pianist]}
hazards:
  tide: {line: 7, low: [[9, 3]]}
reward: {coins: 900, packets: 15, plants: [Citron, Grapeshot, Pumpkin]}
