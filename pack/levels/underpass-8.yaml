format: 2
name: Heavy Plant Crossing
idea: Road Rollers flatten whatever they touch, and pave the rest.
about: A plant with a Breaker behind it cannot be flattened. Stinkhorn's flies can talk a Roller into going the other way.
place: underpass
green: 90
tarmac: 3
sun: 200
hazards: {manholes: 1}
waves:
  count: 14
  budget: 285
  growth: 31
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [trolley, television, microwave]
  top_up: true
  set:
    8: [{send: road-roller, row: 3}]
    14: [{send: road-roller, row: 2}, {send: road-roller, row: 4}, {send: trolley, after: 15, times: 2}]
reward: {coins: 800, packets: 10}
