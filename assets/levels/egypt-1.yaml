format: 1
name: First Steps in the Sand
about: Plant Sunflowers by the house, then a shooter in each row that a zombie walks down. Graves stop peas, but cabbages fly over them.
chapter: egypt
tutorial: true
waves: {count: 9, budget: 100, first: 35, roster: [Basic], late: [ConeHead, Ra]}
board:
  graves: [[8, 1], [7, 5]]
hazards: {sandstorm: 25}
reward: {coins: 500, packets: 10, plants: [Repeater, Snow Pea, Grave Buster]}
