format: 1
name: Hand-me-downs
about: Five of your six packets are chosen for you. Bonk Choy does its best work from right behind a wall.
chapter: egypt
seeds:
  choice: {slots: 6, fixed: [Sunflower, Kernel-pult, Bonk Choy, Wall-nut, Squash]}
waves: {count: 12, budget: 100, roster: [Basic, ConeHead, Ra], late: [BucketHead, Tombraiser, Imp]}
board:
  graves: [[7, 2], [8, 3], [7, 4]]
hazards: {sandstorm: 40}
reward: {coins: 1000, gems: 10, packets: 15}
