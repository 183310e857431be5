format: 2
name: Good Reception
idea: Satellite Dishes call the next wave early, unless stopped in time.
about: You have 14 seconds, and they are a long way off. Sycamore goes for the farthest machine, and Hazel goes for the cable.
place: rooftops
green: 85
ground:
  - ".....=O=="
  - ".......=="
  - "....O..=="
  - ".......=="
  - ".....=O=="
sun: 200
hazards: {gusts: 25}
waves:
  count: 17
  budget: 265
  growth: 27
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [satellite-dish, satellite-dish, printer, microwave]
  top_up: true
  set:
    4: [{send: satellite-dish, row: 3}]
    8: [{send: satellite-dish, row: 1}]
reward: {coins: 850, packets: 5, plants: [buttercup]}
