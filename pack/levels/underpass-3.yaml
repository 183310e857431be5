format: 2
name: Nothing On
idea: Televisions transfix the plants in their glow.
about: Plants within three tiles stop to watch. Shoot from farther back or from the next row, or have a Puffball fog the screen.
place: underpass
green: 80
tarmac: 3
hazards: {manholes: 1}
waves:
  count: 15
  budget: 620
  growth: 22
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [television, television, filing-cabinet]
  top_up: true
  set:
    4: [{send: television, row: 3}]
    11: [{send: safe, row: 2}, {send: television, row: 2, after: 10}]
reward: {coins: 800, packets: 5, plants: [yarrow]}
