format: 1
name: The King's Ransom
about: This purse is all the sun you get. Cover every row before you call the waves, and keep a little back for bombs.
chapter: dark-ages
sun: 4000
seeds:
  choice: {no_producers: true}
waves: {count: 16, budget: 100, on_call: true, roster: [Basic, ConeHead, BucketHead, Dragon Imp], late: [Arcade, Knight, Jester]}
board:
  graves: [[8, 3]]
hazards: {graves: 1, necromancy: [[8, 3]]}
reward: {coins: 1200, packets: 20, plants: [Doom-shroom, Kiwibeast, Electric Blueberry]}
