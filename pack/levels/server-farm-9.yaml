format: 2
name: Legacy Systems
idea: Each wave comes from a place that you have won, in order.
about: Nothing was ever really thrown away. Five places, eight packets, and one plant from each of the fighting families.
place: server-farm
green: 75
ground:
  - "/////===="
  - "/////===="
  - "/////===="
  - "/////===="
  - "/////===="
sun: 350
seeds:
  choice: {one_of: [spitters, drifters, stingers]}
waves:
  count: 12
  budget: 120
  growth: 22
  first: 35
  patience: 30
  roster: [toaster, toaster, sock, kettle]
  top_up: true
  set:
    4: [{send: strimmer}]
    5: [{send: leaf-blower}, {send: cement-mixer}]
    6: [{send: slush-machine}, {send: forklift}]
    7: [{send: fridge}, {send: slush-machine}]
    8: [{send: pressure-washer}, {send: pedalo}]
    9: [{send: television}, {send: street-lamp}]
    10: [{send: vending-machine}, {send: television}]
    11: [{send: drone}, {send: air-conditioner}, {send: satellite-dish}]
    12: [{send: road-roller, row: 3}, {send: rack}, {send: tape-robot, after: 8}]
reward: {coins: 900, packets: 5, plants: [knotweed]}
