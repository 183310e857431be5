format: 2
name: Party Wall
idea: One purse, and a line that fliers must not cross either.
about: Next door has been very clear about the boundary. Planes and Drones come down just short of it, so leave something to meet them. Catmint has the reach.
place: rooftops
green: 90
ground:
  - "......O=="
  - ".......=="
  - "......O=="
  - ".......=="
  - "......O=="
sun: 2800
sky_sun: false
seeds:
  choice: {no_producers: true}
lose: {dead_line: 2}
hazards: {gusts: 30}
waves:
  count: 15
  budget: 415
  growth: 15
  flag: 125
  patience: 25
  on_call: true
  roster: [toaster, paper-plane, kettle, microwave]
  top_up: true
  set:
    4: [{send: microwave, times: 2}, {send: kettle, after: 4, times: 3}]
    5: [{send: kettle, times: 5}, {send: microwave, after: 4, times: 3}]
    6: [{send: paper-plane, times: 14}, {send: microwave, after: 2, times: 6}]
    7: [{send: drone, times: 6}, {send: printer, after: 2, times: 2}]
    8: [{send: air-conditioner, times: 3}, {send: drone, after: 6, times: 5}]
    9: [{send: paper-plane, times: 20}, {send: microwave, after: 2, times: 9}]
    10: [{send: drone, times: 8}, {send: printer, after: 2, times: 3}]
    11: [{send: air-conditioner, times: 3}, {send: drone, after: 6, times: 9}]
    12: [{send: paper-plane, times: 12}, {send: microwave, after: 2, times: 12}, {send: paper-plane, after: 3, times: 14}]
    13: [{send: drone, times: 11}, {send: printer, after: 2, times: 5}]
    14: [{send: air-conditioner, times: 6}, {send: drone, after: 6, times: 11}]
    15: [{send: printer, times: 7}, {send: drone, after: 4, times: 8}, {send: paper-plane, after: 14, times: 14}]
reward: {coins: 850, packets: 5}
