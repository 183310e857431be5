format: 2
name: Heavy Plant Crossing
idea: Road Rollers flatten whatever they touch, and pave the rest.
about: A plant with a Breaker behind it cannot be flattened. Stinkhorn's flies can talk a Roller into going the other way. A Caltrop does for its wheels.
place: underpass
green: 90
tarmac: 3
sun: 200
hazards: {manholes: 1}
waves:
  count: 12
  budget: 180
  growth: 29
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  top_up: true
  set:
    3: [{send: kettle, times: 2}, {send: toaster, after: 4, times: 3}]
    4: [{send: toaster, times: 5}, {send: kettle, after: 4, times: 3}]
    5: [{send: kettle, times: 6}, {send: toaster, after: 4, times: 5}]
    6: [{send: road-roller, row: 3}]
    7: [{send: road-roller, row: 3, times: 2}, {send: trolley, row: 3, after: 14, times: 11}]
    8: [{send: road-roller, row: 2, times: 2}, {send: road-roller, row: 4, times: 2}, {send: trolley, after: 14, times: 6}]
    9: [{send: road-roller, row: 1, times: 2}, {send: road-roller, row: 3, times: 2}, {send: road-roller, row: 5}, {send: trolley, after: 14, times: 7}]
    10: [{send: road-roller, row: 3, times: 4}, {send: trolley, row: 3, after: 14, times: 11}, {send: trolley, row: 3, after: 17, times: 11}]
    11: [{send: road-roller, row: 2, times: 4}, {send: road-roller, row: 4, times: 3}, {send: trolley, after: 14, times: 16}]
    12: [{send: road-roller, times: 9}, {send: trolley, after: 15, times: 19}]
reward: {coins: 800, packets: 10}
