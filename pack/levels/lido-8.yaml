format: 2
name: Please Shower First
idea: Pressure Washers rinse off gifts, and strip the green.
about: A rinsed plant gets nothing from its neighbour, and stripped ground is tar. Hazel's squirrel bites through the cable, and that is the end of that.
place: lido
green: 85
ground:
  - "......=~~"
  - ".......=="
  - "......=~~"
  - ".......=="
  - "......=~~"
sun: 200
waves:
  count: 15
  budget: 245
  growth: 37
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [pressure-washer, pressure-washer, iron, upright-vacuum]
  top_up: true
  set:
    4: [{send: pressure-washer, row: 2}]
reward: {coins: 750, packets: 10}
