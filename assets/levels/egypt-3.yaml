format: 1
name: The Pharaoh's Flowers
about: Put a wall in front of each marked Sunflower. Tombraisers fill the lawn with graves, so bring a lobber or a Grave Buster.
chapter: egypt
waves: {count: 11, budget: 100, roster: [Basic, ConeHead, Ra], late: [Tombraiser, BucketHead, Newspaper]}
board:
  graves: [[7, 1], [8, 3], [7, 5]]
  guarded: [[Sunflower, [3, 2]], [Sunflower, [3, 4]]]
hazards: {sandstorm: 30}
reward: {coins: 600, packets: 10, plants: [Melon-pult, Squash, Twin Sunflower]}
