format: 1
name: Cold Welcome
about: Three gusts of icy wind encase a plant. Fire plants never freeze and thaw their neighbours, and a Hot Potato melts ice at once.
chapter: frostbite
waves: {count: 13, budget: 100, roster: [Basic, ConeHead, BucketHead], late: [Hunter, Dodo Rider]}
board:
  sliders: [[down, [7, 1]], [up, [7, 5]]]
  frozen: [[ConeHead, [8, 3]]]
hazards: {wind: 25}
reward: {coins: 600, packets: 10, plants: [Tall-nut, Jalapeno, Threepeater]}
