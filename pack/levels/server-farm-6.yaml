format: 2
name: Restore from Backup
idea: Tape Robots bring back the last machine lost. Mind what you kill last.
about: Better a Sock than a Safe. The Robot keeps to the back, but Bindweed will pass your blows along to it.
place: server-farm
green: 90
ground:
  - "//////==="
  - "////====="
  - "///======"
  - "////====="
  - "//////==="
sun: 300
board:
  plants: [[ribwort, [1, 3]]]
waves:
  count: 15
  budget: 275
  growth: 36
  flag: 150
  first: 35
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [tape-robot, filing-cabinet, rack]
  top_up: true
  set:
    6: [{send: toaster, row: 3}, {send: tape-robot, row: 3, after: 5}]
    15: [{send: safe, row: 3}, {send: tape-robot, row: 2, after: 10}, {send: tape-robot, row: 4, after: 10}]
reward: {coins: 900, packets: 10}
