format: 2
name: Hand-me-downs
idea: Five of your six packets are chosen for you.
about: The previous tenant left these. Bramble does its best work in front of a hedge, where machines stand in it.
place: allotments
tarmac: 2
seeds:
  choice: {slots: 6, fixed: [daisy, poppy, bramble, box, triggerplant]}
waves: {count: 10, budget: 100, patience: 40, roster: [toaster, microwave, robot-vac], late: [filing-cabinet, cement-mixer, sock]}
board:
  bollards: [[7, 2], [8, 3], [7, 4]]
hazards: {lorry: 40}
reward: {coins: 1000, gems: 10, packets: 15}
