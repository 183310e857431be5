format: 1
name: Slim Pickings
about: You may take only one shooter, one lobber and one explosive. Make one of them fiery, since fire melts a Troglobite's ice.
chapter: frostbite
seeds:
  choice: {slots: 7, one_of: [shooters, lobbers, explosives]}
waves: {count: 13, budget: 100, roster: [Basic, ConeHead, BucketHead], late: [Troglobite, BrickHead, Hunter]}
board:
  sliders: [[up, [6, 2]], [down, [6, 4]]]
  frozen: [[Basic, [8, 1]], [Basic, [8, 5]]]
hazards: {wind: 25}
reward: {coins: 700, packets: 10, plants: [Split Pea, Primal Sunflower, Wasabi Whip]}
