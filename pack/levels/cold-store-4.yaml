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
  budget: 230
  growth: 32
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [fridge, fridge, microwave, trolley]
  top_up: true
  set:
    5: [{send: fridge, row: 3}]
reward: {coins: 700, packets: 10, plants: [rubber-plant]}
