format: 2
name: Maintenance Window
idea: Destroy 200 machines against the clock, on no sun but your own.
about: The work must be finished by morning. Forks and backups all count. What the geese do is off the books. Nettle stings three at a time.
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
lose: {time: 280}
waves:
  count: 11
  budget: 150
  growth: 28
  flag: 275
  first: 35
  patience: 22
  roster: [toaster, toaster, sock, robot-vac]
  late: [rack, tape-robot, kettle]
  top_up: true
  set:
    3: [{send: robot-vac, times: 3}, {send: toaster, after: 4, times: 3}]
    4: [{send: toaster, times: 7}, {send: robot-vac, after: 4, times: 5}]
    5: [{send: toaster, times: 12}, {send: robot-vac, after: 4, times: 7}, {send: sock, after: 6, times: 5}, {send: sock, after: 12, times: 5}]
    6: [{send: rack, times: 5}, {send: sock, after: 6, times: 6}, {send: sock, after: 12, times: 6}]
    7: [{send: kettle, times: 9}, {send: robot-vac, after: 4, times: 12}, {send: sock, after: 6, times: 9}, {send: sock, after: 12, times: 9}]
    8: [{send: toaster, times: 11}, {send: toaster, after: 2, times: 11}, {send: robot-vac, after: 4, times: 15}, {send: sock, after: 6, times: 12}, {send: sock, after: 12, times: 12}]
    9: [{send: rack, times: 10}, {send: sock, after: 6, times: 15}, {send: sock, after: 12, times: 15}]
    10: [{send: kettle, times: 17}, {send: robot-vac, after: 4, times: 10}, {send: robot-vac, after: 6, times: 11}, {send: sock, after: 6, times: 18}, {send: sock, after: 12, times: 18}]
    11: [{send: rack, times: 10}, {send: tape-robot, after: 4, times: 6}, {send: sock, after: 6, times: 10}, {send: sock, after: 8, times: 11}, {send: sock, after: 12, times: 10}, {send: sock, after: 14, times: 11}]
reward: {coins: 900, packets: 5}
