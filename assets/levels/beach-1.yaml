format: 1
name: High Tide
about: The sea can reach the tide line, and drowns any plant without a Lily Pad. Only lobs and blasts hit a Snorkel under water.
chapter: beach
waves: {count: 13, budget: 100, roster: [Basic, ConeHead, Snorkel, BucketHead], late: [Octopus]}
hazards:
  tide: {line: 6, low: [[8, 2], [8, 4]]}
reward: {coins: 800, packets: 15, plants: [Sun-shroom, Puff-shroom, Sea-shroom]}
