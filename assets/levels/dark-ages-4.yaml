format: 1
name: Here Be Dragons
about: The Dragon's fireballs come with no warning, and once it burns two whole rows. Keep a few plants on the belt to fill the gaps.
chapter: dark-ages
sun: 0
boss: Dragon
win: boss
seeds:
  belt:
    every: 6
    pool: [Fume-shroom, Mega Gatling Pea, Melon-pult, Melon-pult, Winter Melon, Kernel-pult, Repeater, Explode-o-nut, Ice-shroom, Cherry Bomb]
waves: {count: 7, budget: 600, flag: 125, first: 20, roster: [Basic, ConeHead, Dragon Imp, Knight], late: [Jester, Wizard, Gargantuar]}
hazards: {graves: 1, necromancy: [[7, 1], [7, 5]]}
reward: {coins: 3000, gems: 20, packets: 30, plants: [Caulipower, Imitater, Gold Bloom]}
