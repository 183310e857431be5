format: 2
name: Hand-me-downs
idea: Five of your six packets are chosen for you.
about: The previous tenant left these. Bramble does its best work in front of a hedge, where machines stand in it.
place: allotments
green: 85
tarmac: 2
sun: 200
seeds:
  choice: {slots: 6, fixed: [daisy, poppy, bramble, box, triggerplant]}
board:
  bollards: [[7, 2], [8, 3], [7, 4]]
hazards: {lorry: 40}
waves:
  count: 11
  budget: 220
  growth: 34
  flag: 150
  patience: 25
  roster: [toaster, microwave, robot-vac]
  late: [filing-cabinet, cement-mixer, sock]
reward: {coins: 1000, gems: 10, packets: 15}
