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
  budget: 155
  growth: 18
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, microwave]
  late: [filing-cabinet, kettle]
reward: {coins: 700, packets: 5, plants: [skunk-cabbage]}
