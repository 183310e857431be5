format: 2
name: Best Before
idea: Old stock stands frozen in the aisles. Your own shots let it out.
about: Ice stops straight shots until it breaks, and then there is a Filing Cabinet. Thaw them one at a time, and have a Teasel ready for the drawers.
place: cold-store
green: 90
tarmac: 3
sun: 200
board:
  frozen: [[microwave, [7, 1]], [filing-cabinet, [8, 2]], [microwave, [7, 3]], [filing-cabinet, [8, 4]], [microwave, [7, 5]]]
hazards: {chill: 10}
waves:
  count: 13
  budget: 175
  growth: 25
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, microwave]
  late: [filing-cabinet, kettle]
  top_up: true
  set:
    8: [{send: microwave, times: 8}]
    9: [{send: filing-cabinet, times: 3}, {send: microwave, after: 5, times: 4}]
    10: [{send: filing-cabinet, times: 4}, {send: kettle, after: 6, times: 4}]
    11: [{send: microwave, times: 16}]
    12: [{send: filing-cabinet, times: 4}, {send: microwave, after: 5, times: 11}]
    13: [{send: filing-cabinet, times: 5}, {send: microwave, after: 4, times: 7}, {send: kettle, after: 14, times: 7}]
reward: {coins: 700, packets: 5, plants: [skunk-cabbage]}
