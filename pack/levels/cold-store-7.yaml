format: 2
name: Stocktaking
idea: Destroy 160 machines against the clock. Socks count.
about: Washing Machines spill Socks, and a Pitcher Plant turns Socks into sun. If the count is behind, call the next wave early.
place: cold-store
green: 90
tarmac: 3
sun: 250
win: {kills: 160}
lose: {time: 270}
board:
  rollers: [[down, [8, 2]], [up, [8, 4]]]
hazards: {chill: 10}
waves:
  count: 11
  budget: 230
  growth: 51
  flag: 125
  patience: 22
  roster: [toaster, sock, sock, robot-vac]
  late: [washing-machine, kettle]
  top_up: true
  set:
    5: [{send: washing-machine, row: 3}]
    6: [{send: sock, times: 6}]
    7: [{send: sock, times: 8}]
    8: [{send: sock, times: 10}]
    9: [{send: sock, times: 12}]
    10: [{send: sock, times: 14}]
    11: [{send: sock, times: 18}]
reward: {coins: 700, packets: 5, plants: [thistle]}
