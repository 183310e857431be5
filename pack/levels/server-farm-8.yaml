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
  count: 16
  budget: 330
  growth: 18
  flag: 150
  patience: 25
  on_call: true
  roster: [toaster, toaster, sock, kettle, iron]
  late: [rack, tape-robot, pressure-washer]
reward: {coins: 900, packets: 10}
