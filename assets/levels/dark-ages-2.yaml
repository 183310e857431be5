format: 1
name: Handle with Care
about: Every plant that is eaten counts against you, walls too, but bombs and mines do not. A Wizard's cats turn back when he dies.
chapter: dark-ages
sun: 250
lose: {plants: 5}
waves: {count: 14, budget: 100, first: 40, roster: [Basic, ConeHead, Dragon Imp, BucketHead], late: [Wizard, King, Jester]}
board:
  graves: [[8, 1], [8, 5]]
hazards: {graves: 1, necromancy: [[8, 1], [7, 3], [8, 5]]}
reward: {coins: 1000, packets: 15, plants: [Mega Gatling Pea, Pea Pod, Explode-o-nut]}
