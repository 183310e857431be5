format: 2
name: Restore from Backup
idea: Tape Robots bring back the last machine lost. Mind what you kill last.
about: Better a Sock than a Safe. The Robot keeps to the back, but Bindweed will pass your blows along to it. Stingers scratch the tape, and are barred.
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
seeds:
  choice:
    barred: [bramble, hogweed, holly, nettle, rhubarb, skunk-cabbage, stinkhorn, teasel, triggerplant]
waves:
  count: 13
  budget: 180
  growth: 25
  flag: 125
  first: 35
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [tape-robot, filing-cabinet, rack]
  top_up: true
  set:
    3: [{send: kettle, times: 2}, {send: toaster, after: 4}]
    4: [{send: toaster, times: 3}, {send: kettle, after: 4, times: 2}]
    5: [{send: kettle, times: 3}, {send: toaster, after: 4, times: 3}]
    6: [{send: toaster, row: 3}, {send: tape-robot, row: 3, after: 5}]
    7: [{send: kettle, times: 8}, {send: toaster, after: 4, times: 8}]
    8: [{send: filing-cabinet, times: 5}, {send: tape-robot, after: 5, times: 2}]
    9: [{send: safe, times: 5}, {send: tape-robot, after: 10, times: 3}]
    10: [{send: rack, times: 6}, {send: tape-robot, after: 8, times: 3}]
    11: [{send: filing-cabinet, times: 9}, {send: tape-robot, after: 5, times: 4}]
    12: [{send: safe, times: 9}, {send: tape-robot, after: 10, times: 5}]
    13: [{send: safe, times: 7}, {send: rack, after: 4, times: 3}, {send: tape-robot, after: 14, times: 8}]
reward: {coins: 900, packets: 10}
