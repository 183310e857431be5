format: 2
name: Init
idea: It restarts whatever dies on tarmac. Win the floor first.
about: Every paved tile shields it a little, and its two daemons lay more. Knotweed cracks a whole row at once. Then turn it off, and do not turn it on again.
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
waves:
  count: 12
  budget: 205
  growth: 30
  flag: 125
  first: 35
  patience: 24
  roster: [toaster, toaster, sock, kettle]
  late: [battery-pack, rack, iron]
reward: {coins: 1000, gems: 5, packets: 15}
