format: 2
name: Legacy Systems
idea: Each wave comes from a place that you have won, in order.
about: Nothing was ever really thrown away. Five places, eight packets, and one plant from each of the fighting families. Conkers have seen it all before.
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
  budget: 180
  growth: 25
  flag: 125
  first: 35
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  top_up: true
  set:
    5: [{send: kettle, times: 2}, {send: toaster, after: 4, times: 3}]
    6: [{send: toaster, times: 5}, {send: kettle, after: 4, times: 2}]
    7: [{send: kettle, times: 5}, {send: toaster, after: 4, times: 5}]
    8: [{send: toaster, times: 12}, {send: kettle, after: 4, times: 5}]
    9: [{send: strimmer, times: 4}, {send: leaf-blower, after: 3, times: 5}, {send: cement-mixer, after: 5, times: 3}]
    10: [{send: fridge, times: 3}, {send: slush-machine, after: 4, times: 4}, {send: forklift, after: 6, times: 4}]
    11: [{send: pedalo, times: 4}, {send: pressure-washer, after: 4, times: 8}]
    12: [{send: vending-machine, times: 3}, {send: television, after: 4, times: 6}, {send: street-lamp, after: 4, times: 6}]
    13: [{send: drone, times: 12}, {send: air-conditioner, after: 2, times: 5}, {send: printer, after: 4, times: 5}]
    14: [{send: road-roller, times: 3}, {send: rack, after: 6, times: 7}, {send: tape-robot, after: 14, times: 4}]
reward: {coins: 900, packets: 5, plants: [knotweed]}
