format: 2
name: Sorry We Missed You
idea: Drones leave a Toaster behind your line.
about: They deliver to the fourth column whether or not you are in. Catmint's cat has views on small things near an edge.
place: rooftops
green: 85
ground:
  - "......O=="
  - "......O=="
  - "......O=="
  - "......O=="
  - "......O=="
sun: 200
hazards: {gusts: 25}
waves:
  count: 15
  budget: 275
  growth: 25
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, microwave]
  late: [drone, drone, kettle, desk-fan]
  top_up: true
  set:
    4: [{send: drone, row: 3}]
    11: [{send: drone, row: 1}, {send: drone, row: 5}]
reward: {coins: 850, packets: 5, plants: [rowan]}
