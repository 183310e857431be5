format: 2
name: Trip Hazard
idea: Live cables shock whatever stands on them. Hold the machines there.
about: Put a hedge just behind a cable, and let them chew. A Fig trips them on the spot, and lifts the floor as it does. Horse Chestnut likes a queue.
place: server-farm
green: 80
ground:
  - "/////===="
  - "////====="
  - "/////===="
  - "////====="
  - "/////===="
sun: 350
board:
  plants: [[ribwort, [1, 3]]]
  machines: [[live-cable, [6, 1]], [live-cable, [5, 2]], [live-cable, [6, 3]], [live-cable, [5, 4]], [live-cable, [6, 5]]]
waves:
  count: 11
  budget: 185
  growth: 24
  flag: 125
  first: 35
  patience: 24
  roster: [toaster, toaster, sock, microwave]
  top_up: true
  set:
    3: [{send: toaster, times: 4}, {send: microwave, after: 4, times: 2}]
    4: [{send: microwave, times: 4}, {send: toaster, after: 4, times: 4}]
    5: [{send: toaster, times: 8}, {send: microwave, after: 4, times: 4}]
    6: [{send: safe, times: 3}, {send: microwave, after: 6, times: 3}]
    7: [{send: safe, times: 4}, {send: fridge, after: 4, times: 2}]
    8: [{send: safe, times: 3}, {send: fridge, after: 4, times: 2}, {send: filing-cabinet, after: 8, times: 2}]
    9: [{send: safe, times: 4}, {send: microwave, after: 6, times: 7}]
    10: [{send: safe, times: 6}, {send: fridge, after: 4, times: 4}]
    11: [{send: safe, times: 7}, {send: fridge, after: 4, times: 3}, {send: rack, after: 14, times: 3}]
reward: {coins: 900, packets: 10}
