format: 1
name: Beat the Blizzard
about: The faster a wave falls, the sooner the next one comes. Parasols turn lobs away, and Prospectors land behind your plants.
chapter: frostbite
sun: 250
win: {kills: 55}
lose: {time: 270}
waves: {count: 11, budget: 200, flag: 125, first: 20, patience: 25, roster: [Basic, ConeHead, Imp], late: [BucketHead, Parasol, Prospector, Dodo Rider]}
board:
  sliders: [[down, [8, 2]], [up, [8, 4]]]
  frozen: [[Imp, [7, 1]], [Imp, [7, 5]]]
hazards: {wind: 20}
reward: {coins: 700, packets: 10, plants: [Torchwood, Primal Potato Mine, Cactus]}
