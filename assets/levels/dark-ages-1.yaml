format: 1
name: Knight Shift
about: A Jester throws straight shots back, so use lobs and fumes. Break graves early, since some hold treasure and some raise zombies.
chapter: dark-ages
waves: {count: 14, budget: 100, first: 30, roster: [Basic, ConeHead, Dragon Imp], late: [Jester, Knight]}
board:
  graves: [[8, 2], [7, 4]]
hazards: {graves: 1, necromancy: [[8, 2], [7, 4]]}
reward: {coins: 1000, packets: 15, plants: [Ice-shroom, Endurian, Goo Peashooter]}
