format: 1
name: Belt and Kills
chapter: frostbite
house: open
sun: 0
sky_sun: false
seeds:
  belt: {pool: [Repeater, Repeater, Fire Peashooter], every: 2.5}
waves: {roster: [Basic, Imp], late: [Hunter], count: 3}
win: {kills: 8}
