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
  count: 13
  budget: 180
  growth: 29
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, microwave]
  late: [drone, drone, desk-fan]
  top_up: true
  set:
    3: [{send: microwave, times: 2}, {send: toaster, after: 4, times: 2}]
    4: [{send: drone, row: 3}]
    5: [{send: microwave, times: 5}, {send: toaster, after: 4, times: 5}]
    6: [{send: toaster, times: 11}, {send: microwave, after: 4, times: 6}]
    7: [{send: microwave, times: 12}, {send: toaster, after: 4, times: 13}]
    8: [{send: microwave, times: 10}, {send: drone, after: 4, times: 11}]
    9: [{send: filing-cabinet, times: 6}, {send: drone, after: 6, times: 14}]
    10: [{send: desk-fan, times: 10}, {send: filing-cabinet, after: 2, times: 5}, {send: drone, after: 6, times: 13}]
    11: [{send: microwave, times: 20}, {send: drone, after: 4, times: 11}, {send: drone, after: 7, times: 11}]
    12: [{send: filing-cabinet, times: 11}, {send: drone, after: 6, times: 13}, {send: drone, after: 9, times: 14}]
    13: [{send: filing-cabinet, times: 10}, {send: drone, after: 4, times: 13}, {send: drone, after: 7, times: 13}, {send: drone, after: 14, times: 13}]
reward: {coins: 850, packets: 5, plants: [rowan]}
