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
  budget: 190
  growth: 46
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [forklift, forklift, slush-machine]
  top_up: true
  set:
    4: [{send: forklift, row: 3}]
    10: [{send: forklift, row: 2}, {send: forklift, row: 4}]
reward: {coins: 700, packets: 10, plants: [pitcher-plant]}
