format: 1
name: Moonlight Swim
about: No sun falls at night. Cheap mushrooms hold the first waves while your sun plants grow.
chapter: beach
night: true
waves: {count: 14, budget: 100, first: 30, roster: [Basic, ConeHead, Snorkel, BucketHead], late: [Fisherman, Turquoise]}
hazards:
  tide: {line: 6, low: [[8, 1], [8, 5]]}
reward: {coins: 800, packets: 15, plants: [Winter Melon, Chomper, Cat-tail]}
