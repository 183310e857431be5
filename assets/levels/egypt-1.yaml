format: 1
name: First Steps in the Sand
about: Graves stop peas. Cabbages fly over them.
chapter: egypt
tutorial: true
waves: {count: 7, budget: 100, roster: [Basic, ConeHead], late: [BucketHead]}
board:
  graves: [[7, 1], [8, 4], [6, 5]]
hazards: {sandstorm: 40}
reward: {coins: 500, packets: 10, plants: [Repeater, Snow Pea, Grave Buster]}
