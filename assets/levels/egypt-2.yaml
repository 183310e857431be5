format: 1
name: Special Delivery
about: The belt brings your plants for free, so put each where it is needed most. Ice puts out an Explorer's torch.
chapter: egypt
sun: 0
sky_sun: false
seeds:
  belt:
    pool: [Peashooter, Repeater, Repeater, Repeater, Snow Pea, Snow Pea, Cabbage-pult, Cabbage-pult, Wall-nut, Potato Mine, Cherry Bomb]
waves: {count: 11, budget: 100, roster: [Basic, ConeHead, Imp], late: [Explorer, BucketHead]}
board:
  graves: [[8, 2], [7, 3], [8, 4]]
hazards: {sandstorm: 30}
reward: {coins: 500, packets: 10, plants: [Bonk Choy, Iceberg Lettuce, Kernel-pult]}
