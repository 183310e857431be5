format: 2
name: Maintenance Window
idea: Destroy 200 machines against the clock, with only what the post brings.
about: The work must be finished by morning. Forks and backups all count. What the geese do is off the books.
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
    every: 14
    pool: [squirting-cucumber, squirting-cucumber, gorse, gorse, cranesbill, lavender, horse-chestnut, fig, inkcap, box, ribwort]
board:
  plants: [[ribwort, [3, 3]]]
win: {kills: 200}
lose: {time: 280}
waves:
  count: 11
  budget: 280
  growth: 34
  flag: 125
  patience: 22
  roster: [toaster, toaster, sock, robot-vac]
  late: [rack, tape-robot, kettle]
  top_up: true
  set:
    5: [{send: sock, times: 5}]
    6: [{send: sock, times: 6}]
    7: [{send: sock, times: 8}]
    8: [{send: sock, times: 10}]
    9: [{send: sock, times: 12}]
    10: [{send: sock, times: 14}]
    11: [{send: sock, times: 18}]
reward: {coins: 900, packets: 5}
