format: 1
name: Today's Lawn
about: Everyone meets the same zombies today. Points come from multi-kills, quick kills, wipe-outs, untouched waves and thrift.
seeds:
  choice:
    pool: [Sunflower, Twin Sunflower, Peashooter, Repeater, Snow Pea, Bowling Bulb, Cactus, Fume-shroom, Cabbage-pult, Melon-pult, Bonk Choy, Potato Mine, Cherry Bomb, Squash, Jalapeno, Wall-nut]
waves: {count: 14, budget: 100, roster: [Basic, ConeHead, Imp], late: [BucketHead, Parasol, Newspaper, All-Star]}
