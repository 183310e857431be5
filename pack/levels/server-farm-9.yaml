format: 2
name: Legacy Systems
idea: Each wave comes from a place that you have won, in order.
about: Nothing was ever really thrown away. Five places, eight packets, and one plant from each of the fighting families.
place: server-farm
green: 90
ground:
  - "/////===="
  - "/////===="
  - "/////===="
  - "/////===="
  - "/////===="
sun: 350
seeds:
  choice: {one_of: [spitters, drifters, stingers]}
board:
  plants: [[ribwort, [1, 1]]]
waves:
  count: 14
  budget: 270
  growth: 41
  flag: 150
  first: 35
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  top_up: true
  set:
    6: [{send: strimmer}]
    7: [{send: leaf-blower}, {send: cement-mixer}]
    8: [{send: slush-machine}, {send: forklift}]
    9: [{send: fridge}, {send: slush-machine}]
    10: [{send: pressure-washer}, {send: pedalo}]
    11: [{send: television}, {send: street-lamp}]
    12: [{send: vending-machine}, {send: television}]
    13: [{send: drone}, {send: air-conditioner}, {send: satellite-dish}]
    14: [{send: road-roller, row: 3}, {send: rack}, {send: tape-robot, after: 8}]
reward: {coins: 900, packets: 5, plants: [knotweed]}
