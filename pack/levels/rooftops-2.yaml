format: 2
name: Fresh to Strong
idea: Gusts bend drifting seeds by a row, and Desk Fans blow them away.
about: It is a poor day for Dandelions. Bees, conkers and anything thrown straight will get there regardless.
place: rooftops
green: 85
ground:
  - "...O..==="
  - "......=O="
  - "....O.==="
  - "......=O="
  - "...O..==="
sun: 200
hazards: {gusts: 70}
waves:
  count: 15
  budget: 280
  growth: 26
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, desk-fan]
  late: [desk-fan, printer, upright-vacuum, kettle]
  top_up: true
  set:
    3: [{send: desk-fan, row: 3}]
reward: {coins: 850, packets: 10, plants: [catmint]}
