format: 2
name: Container Gardening
idea: Planters are few and far apart. Every plant must be worth its place.
about: This is no roof for cheap and cheerful. Dig up what you have outgrown, and put in a Rowan.
place: rooftops
green: 90
ground:
  - "..O.O.O=="
  - "...O.O=O="
  - "..O.O.O=="
  - "...O.O=O="
  - "..O.O.O=="
sun: 250
waves:
  count: 15
  budget: 180
  growth: 22
  flag: 125
  patience: 25
  roster: [toaster, toaster, kettle, microwave]
  late: [safe, filing-cabinet, drone]
  top_up: true
  set:
    9: [{send: safe, times: 3}]
    10: [{send: safe, times: 2}, {send: filing-cabinet, after: 8}]
    11: [{send: safe, times: 2}, {send: drone, after: 10, times: 2}]
    12: [{send: safe, times: 4}]
    13: [{send: safe, times: 4}, {send: filing-cabinet, after: 8}]
    14: [{send: safe, times: 4}, {send: drone, after: 10, times: 3}]
    15: [{send: safe, times: 4}, {send: filing-cabinet, after: 6, times: 2}, {send: drone, after: 16, times: 2}]
reward: {coins: 850, packets: 10}
