format: 2
name: Nothing On
idea: Televisions transfix the plants in their glow.
about: Plants within three tiles stop to watch. Shoot from farther back or from the next row, or have a Puffball fog the screen.
place: underpass
green: 75
tarmac: 3
hazards: {manholes: 1}
waves:
  count: 12
  budget: 120
  growth: 22
  patience: 30
  roster: [toaster, toaster, sock, kettle]
  late: [television, television, filing-cabinet]
  top_up: true
  set:
    4: [{send: television, row: 3}]
    9: [{send: safe, row: 2}, {send: television, row: 2, after: 10}]
reward: {coins: 800, packets: 5, plants: [yarrow]}
