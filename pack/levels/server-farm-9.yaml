format: 2
name: Legacy Systems
idea: Each wave comes from a place that you have won, in order.
about: Nothing was ever really thrown away. Five places, eight packets, and one plant from each of the fighting families. Horse Chestnut has seen it all before.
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
  growth: 29
  flag: 125
  first: 35
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  top_up: true
  set:
    5: [{send: kettle, times: 2}, {send: toaster, after: 4, times: 3}]
    6: [{send: toaster, times: 6}, {send: kettle, after: 4, times: 3}]
    7: [{send: kettle, times: 6}, {send: toaster, after: 4, times: 6}]
    8: [{send: toaster, times: 16}, {send: kettle, after: 4, times: 7}]
    9: [{send: strimmer, times: 5}, {send: leaf-blower, after: 3, times: 7}, {send: cement-mixer, after: 5, times: 4}]
    10: [{send: fridge, times: 4}, {send: slush-machine, after: 4, times: 5}, {send: forklift, after: 6, times: 5}]
    11: [{send: pedalo, times: 6}, {send: pressure-washer, after: 4, times: 12}]
    12: [{send: vending-machine, times: 5}, {send: television, after: 4, times: 9}, {send: street-lamp, after: 4, times: 9}]
    13: [{send: drone, times: 17}, {send: air-conditioner, after: 2, times: 7}, {send: printer, after: 4, times: 7}]
    14: [{send: road-roller, times: 5}, {send: rack, after: 6, times: 11}, {send: tape-robot, after: 14, times: 6}]
reward: {coins: 900, packets: 5, plants: [knotweed]}
