format: 2
name: Goods Inward
idea: Rollers feed five rows of machines into two.
about: Everything ends up in the second row or the fourth, in a queue. A Squirting Cucumber goes through three at a time.
place: cold-store
green: 90
tarmac: 3
board:
  rollers: [[down, [8, 1]], [up, [7, 3]], [up, [8, 5]]]
hazards: {chill: 10}
waves:
  count: 13
  budget: 185
  growth: 16
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [microwave, filing-cabinet, robot-vac]
  top_up: true
  set:
    8: [{send: microwave, row: 1, times: 2}, {send: microwave, row: 3, times: 2}, {send: microwave, row: 5}]
    9: [{send: filing-cabinet, row: 1}, {send: filing-cabinet, row: 3}, {send: robot-vac, row: 2, after: 6}, {send: robot-vac, row: 4, after: 6}]
    10: [{send: kettle, row: 1, times: 2}, {send: kettle, row: 3, times: 2}, {send: kettle, row: 5}, {send: robot-vac, row: 2, after: 6, times: 2}, {send: robot-vac, row: 4, after: 6}]
    11: [{send: microwave, row: 1, times: 3}, {send: microwave, row: 3, times: 3}, {send: microwave, row: 5, times: 3}]
    12: [{send: filing-cabinet, row: 1, times: 2}, {send: filing-cabinet, row: 3}, {send: filing-cabinet, row: 5}, {send: robot-vac, row: 2, after: 6, times: 2}, {send: robot-vac, row: 4, after: 6, times: 2}]
    13: [{send: filing-cabinet, row: 1, times: 2}, {send: filing-cabinet, row: 5}, {send: microwave, row: 3, after: 4, times: 4}, {send: robot-vac, after: 14, times: 5}]
reward: {coins: 700, packets: 10, plants: [teasel]}
