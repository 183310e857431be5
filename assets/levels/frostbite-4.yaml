format: 1
name: The War Wagon
about: Its shells encase a whole row. Spread your fire plants about, and they will thaw the rest.
chapter: frostbite
sun: 0
sky_sun: false
boss: War Wagon
win: boss
seeds:
  belt:
    every: 7
    pool: [Fire Peashooter, Fire Peashooter, Pepper-pult, Pepper-pult, Repeater, Threepeater, Melon-pult, Tall-nut, Jalapeno, Primal Potato Mine]
waves: {count: 7, budget: 500, flag: 125, first: 20, roster: [Basic, ConeHead, BucketHead], late: [Hunter, Troglobite, Dodo Rider, All-Star]}
hazards: {wind: 20}
reward: {coins: 1500, gems: 5, packets: 20, plants: [Lily Pad, Tangle Kelp, Bowling Bulb]}
