format: 2
name: Blue Raspberry
idea: Slush Machines lob frost from four tiles away.
about: They aim at the first plant in the row. If that is a Rubber Plant, they get it back.
place: cold-store
green: 90
ground:
  - ".....===="
  - "......==="
  - ".......=="
  - "......==="
  - ".....===="
waves:
  count: 13
  budget: 180
  growth: 25
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, microwave]
  late: [slush-machine, slush-machine, kettle, iron]
  top_up: true
  set:
    4: [{send: slush-machine, row: 3}]
    9: [{send: slush-machine, row: 2}, {send: slush-machine, row: 4}]
reward: {coins: 700, packets: 5, plants: [mimosa]}
