format: 2
name: Capital Expenditure
idea: One purse has to buy the floor as well, and guard the last Daisy.
about: It came up through a cable duct, and has been listed. Every tile that you open is sun not spent on defending it.
place: server-farm
green: 90
ground:
  - "=///====="
  - "=////===="
  - "//////==="
  - "=////===="
  - "=///====="
sun: 2000
sky_sun: false
seeds:
  choice: {no_producers: true}
board:
  guarded: [[daisy, [2, 3]]]
  machines: [[live-cable, [7, 2]], [live-cable, [7, 4]]]
waves:
  count: 15
  budget: 415
  growth: 12
  flag: 125
  patience: 25
  on_call: true
  roster: [toaster, toaster, sock, kettle, iron]
  top_up: true
  set:
    6: [{send: iron, times: 4}, {send: pressure-washer, after: 4, times: 2}]
    7: [{send: rack, times: 2}, {send: tape-robot, after: 8}]
    8: [{send: iron, times: 4}, {send: pressure-washer, after: 4}, {send: rack, after: 6}]
    9: [{send: iron, times: 3}, {send: pressure-washer, after: 4, times: 3}]
    10: [{send: rack, times: 2}, {send: tape-robot, after: 8}]
    11: [{send: iron, times: 5}, {send: pressure-washer, after: 4, times: 2}, {send: rack, after: 6}]
    12: [{send: iron, times: 6}, {send: pressure-washer, after: 4, times: 2}]
    13: [{send: rack, times: 3}, {send: tape-robot, after: 8, times: 2}]
    14: [{send: iron, times: 7}, {send: pressure-washer, after: 4}, {send: rack, after: 6, times: 2}]
    15: [{send: rack, times: 2}, {send: iron, after: 4, times: 3}, {send: pressure-washer, after: 14, times: 2}]
reward: {coins: 900, packets: 10}
