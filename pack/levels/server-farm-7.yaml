format: 2
name: Maintenance Window
idea: Destroy 155 machines against the clock, with only what the post brings.
about: The work must be finished by morning. A Ribwort has been sent ahead to start the floor. Forks and backups all count.
place: server-farm
green: 90
ground:
  - "/////===="
  - "/////===="
  - "//////==="
  - "/////===="
  - "/////===="
sun: 0
sky_sun: false
seeds:
  belt:
    every: 12
    pool: [squirting-cucumber, squirting-cucumber, gorse, gorse, cranesbill, lavender, horse-chestnut, fig, inkcap, box, ribwort]
board:
  plants: [[ribwort, [3, 3]]]
win: {kills: 155}
lose: {time: 280}
waves:
  count: 11
  budget: 240
  growth: 27
  flag: 125
  patience: 22
  roster: [toaster, toaster, sock, robot-vac]
  late: [rack, tape-robot, kettle]
reward: {coins: 900, packets: 5}
