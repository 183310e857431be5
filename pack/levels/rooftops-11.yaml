format: 2
name: Window Box
idea: Six columns from the edge to the shed. Everything is close.
about: There is no room for a long game. Bring what works at arm's length.
place: rooftops
needs_leaves: 22
columns: 6
green: 85
tarmac: 2
sun: 350
hazards: {gusts: 30}
waves:
  count: 16
  budget: 275
  growth: 27
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [drone, air-conditioner, printer, leaf-blower]
reward: {coins: 2000, gems: 10, packets: 25}
