format: 2
name: Traffic Calming
idea: Bollards stop straight shots, and Cement Mixers pour more.
about: Nobody asked for the bollards. Horsetail splits them, and drifting seeds go over the top. So do the shots of any plant with a Drifter behind it.
place: allotments
green: 85
tarmac: 3
board:
  bollards: [[6, 1], [7, 2], [6, 3], [7, 4], [6, 5]]
waves:
  count: 13
  budget: 165
  growth: 27
  flag: 150
  patience: 30
  roster: [toaster, toaster, sock, microwave]
  late: [cement-mixer, kettle]
  top_up: true
  set:
    1: [{send: toaster, row: 2}]
    5: [{send: cement-mixer, row: 3}]
reward: {coins: 400, packets: 10, plants: [triggerplant]}
