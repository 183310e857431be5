format: 2
name: Legacy Systems
idea: Each wave comes from a place that you have won, in order.
about: Nothing was ever really thrown away. Five places, one line to hold, and one plant from each of the fighting families. Conkers have seen it all before.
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
lose: {dead_line: 3}
waves:
  count: 14
  budget: 180
  growth: 23
  flag: 125
  first: 35
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  top_up: true
  set:
    5: [{send: kettle, times: 2}, {send: toaster, after: 4, times: 3}]
    6: [{send: toaster, times: 4}, {send: kettle, after: 4, times: 2}]
    7: [{send: kettle, times: 4}, {send: toaster, after: 4, times: 4}]
    8: [{send: toaster, times: 10}, {send: kettle, after: 4, times: 4}]
    9: [{send: strimmer, times: 3}, {send: leaf-blower, after: 3, times: 4}, {send: cement-mixer, after: 5, times: 3}]
    10: [{send: fridge, times: 2}, {send: slush-machine, after: 4, times: 3}, {send: forklift, after: 6, times: 3}]
    11: [{send: pedalo, times: 3}, {send: pressure-washer, after: 4, times: 6}]
    12: [{send: vending-machine, times: 2}, {send: television, after: 4, times: 5}, {send: street-lamp, after: 4, times: 5}]
    13: [{send: drone, times: 10}, {send: air-conditioner, after: 2, times: 4}, {send: printer, after: 4, times: 4}]
    14: [{send: road-roller, times: 2}, {send: rack, after: 6, times: 6}, {send: tape-robot, after: 14, times: 3}]
reward: {coins: 900, packets: 5, plants: [knotweed]}
