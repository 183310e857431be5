format: 2
name: Mind Your Backs
idea: Forklifts lift a Toaster over your hedge.
about: A hedge has been provided, and will be got over. Mimosa lies flat until a machine has passed, and then hits it from behind.
place: cold-store
green: 90
tarmac: 3
board:
  plants: [[box, [6, 2]], [box, [6, 3]], [box, [6, 4]]]
hazards: {chill: 15}
waves:
  count: 13
  budget: 180
  growth: 24
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [forklift, forklift, slush-machine]
  top_up: true
  set:
    3: [{send: kettle}, {send: toaster, after: 4, times: 2}]
    4: [{send: forklift, row: 3}]
    5: [{send: kettle, times: 3}, {send: toaster, after: 4, times: 2}]
    6: [{send: toaster, times: 8}, {send: kettle, after: 4, times: 3}]
    7: [{send: kettle, times: 6}, {send: toaster, after: 4, times: 7}]
    8: [{send: forklift, row: 2, times: 3}, {send: forklift, row: 4, times: 3}]
    9: [{send: forklift, times: 5}, {send: kettle, after: 6, times: 6}]
    10: [{send: forklift, times: 6}, {send: slush-machine, after: 5, times: 4}]
    11: [{send: forklift, row: 2, times: 6}, {send: forklift, row: 4, times: 6}]
    12: [{send: forklift, times: 10}, {send: kettle, after: 6, times: 11}]
    13: [{send: forklift, times: 9}, {send: slush-machine, after: 5, times: 6}, {send: forklift, after: 14, times: 5}]
reward: {coins: 700, packets: 10, plants: [pitcher-plant]}
