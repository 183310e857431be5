format: 2
name: Blue Raspberry
idea: Slush Machines lob frost from four tiles away.
about: They aim at the first plant in the row. If that is a Rubber Plant, they get it back.
place: cold-store
green: 75
ground:
  - ".....===="
  - "......==="
  - ".......=="
  - "......==="
  - ".....===="
waves:
  count: 11
  budget: 120
  growth: 22
  patience: 30
  roster: [toaster, toaster, sock, microwave]
  late: [slush-machine, slush-machine, kettle, iron]
  top_up: true
  set:
    4: [{send: slush-machine, row: 3}]
    8: [{send: slush-machine, row: 2}, {send: slush-machine, row: 4}]
reward: {coins: 700, packets: 5, plants: [mimosa]}
