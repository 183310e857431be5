format: 2
name: Init
idea: It restarts whatever dies on tarmac. Win the floor first.
about: Every paved tile shields it, and its daemons lay more. Knotweed cracks a whole row, and Fig lifts it two tiles out. Then turn it off, and leave it off.
place: server-farm
green: 90
ground:
  - "////====="
  - "/////===="
  - "/////===="
  - "/////===="
  - "////====="
sun: 350
boss: init
win: boss
board:
  plants: [[ribwort, [1, 3]]]
lose: {plants: 20}
waves:
  count: 12
  budget: 180
  growth: 16
  flag: 200
  first: 35
  patience: 24
  roster: [toaster, toaster, sock, kettle]
  late: [battery-pack, rack, iron]
  top_up: true
  set:
    3: [{send: kettle, times: 2}, {send: toaster, after: 4, times: 2}]
    4: [{send: toaster, times: 5}, {send: kettle, after: 4, times: 2}]
    5: [{send: iron, times: 4}, {send: toaster, after: 4, times: 7}]
    6: [{send: rack}, {send: battery-pack, after: 6, times: 4}]
    7: [{send: iron, times: 3}, {send: rack, after: 4, times: 2}]
    8: [{send: iron, times: 6}, {send: toaster, after: 4, times: 10}]
    9: [{send: rack, times: 2}, {send: battery-pack, after: 6, times: 5}]
    10: [{send: iron, times: 7}, {send: rack, after: 4, times: 2}]
    11: [{send: iron, times: 7}, {send: toaster, after: 4, times: 16}]
    12: [{send: iron, times: 6}, {send: rack, after: 4, times: 2}, {send: battery-pack, after: 10, times: 4}]
reward: {coins: 1000, gems: 5, packets: 15}
