format: 2
name: Rationing
idea: One Spitter, one Drifter and one Stinger, against the Fridges.
about: Members may draw one plant from each of these families, and should not ask twice. A Fridge frosts all that it passes, unless there is a Skunk Cabbage near.
place: cold-store
green: 85
tarmac: 3
seeds:
  choice: {slots: 7, one_of: [spitters, drifters, stingers]}
board:
  rollers: [[up, [7, 2]], [down, [7, 4]]]
hazards: {chill: 10}
waves:
  count: 13
  budget: 180
  growth: 27
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [fridge, fridge, microwave, trolley]
  top_up: true
  set:
    5: [{send: fridge, row: 3}]
    6: [{send: toaster, times: 6}, {send: kettle, after: 4, times: 2}]
    7: [{send: kettle, times: 5}, {send: toaster, after: 4, times: 5}]
    8: [{send: fridge, times: 3}, {send: toaster, after: 4, times: 9}]
    9: [{send: fridge, times: 5}, {send: microwave, after: 4, times: 4}]
    10: [{send: fridge, times: 6}, {send: trolley, after: 10, times: 6}]
    11: [{send: fridge, times: 5}, {send: toaster, after: 4, times: 10}, {send: toaster, after: 7, times: 11}]
    12: [{send: fridge, times: 7}, {send: microwave, after: 4, times: 7}]
    13: [{send: fridge, times: 8}, {send: microwave, after: 4, times: 6}, {send: trolley, after: 14, times: 6}]
reward: {coins: 700, packets: 10, plants: [rubber-plant]}
