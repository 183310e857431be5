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
  budget: 195
  growth: 29
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [microwave, filing-cabinet, robot-vac]
reward: {coins: 700, packets: 10, plants: [teasel]}
