format: 2
name: Maintenance Window
idea: A count to reach against the clock, on no sun but your own.
about: The work must be finished by morning, and on the far side of the line. Forks and backups all count. Skunk Cabbage and Pitcher Plant work nights.
place: server-farm
green: 90
ground:
  - "/////===="
  - "/////===="
  - "//////==="
  - "/////===="
  - "/////===="
sun: 400
sky_sun: false
board:
  plants: [[ribwort, [3, 3]]]
win: {kills: 200}
lose: {dead_line: 4, time: 280}
waves:
  count: 11
  budget: 150
  growth: 24
  flag: 275
  first: 35
  patience: 22
  roster: [toaster, toaster, sock, robot-vac]
  late: [rack, tape-robot, kettle]
  top_up: true
  set:
    3: [{send: robot-vac, times: 3}, {send: toaster, after: 4, times: 3}]
    4: [{send: toaster, times: 6}, {send: robot-vac, after: 4, times: 4}]
    5: [{send: toaster, times: 10}, {send: robot-vac, after: 4, times: 6}, {send: sock, after: 6, times: 4}, {send: sock, after: 12, times: 4}]
    6: [{send: rack, times: 4}, {send: sock, after: 6, times: 5}, {send: sock, after: 12, times: 5}]
    7: [{send: kettle, times: 6}, {send: robot-vac, after: 4, times: 9}, {send: sock, after: 6, times: 6}, {send: sock, after: 12, times: 6}]
    8: [{send: toaster, times: 16}, {send: robot-vac, after: 4, times: 11}, {send: sock, after: 6, times: 9}, {send: sock, after: 12, times: 9}]
    9: [{send: rack, times: 7}, {send: sock, after: 6, times: 11}, {send: sock, after: 12, times: 11}]
    10: [{send: kettle, times: 11}, {send: robot-vac, after: 4, times: 14}, {send: sock, after: 6, times: 12}, {send: sock, after: 12, times: 12}]
    11: [{send: rack, times: 7}, {send: tape-robot, after: 4, times: 4}, {send: sock, after: 6, times: 14}, {send: sock, after: 12, times: 14}]
reward: {coins: 900, packets: 5}
