format: 2
name: Single File
idea: Convoys rush one row at a time, behind a Vacuum that swallows shots.
about: Watch where the next wave is coming, and spend there. An Upright Vacuum's bag takes only shots. Stings, thorns and burrs go straight past it.
place: cold-store
green: 70
tarmac: 3
sun: 200
hazards: {chill: 15}
waves:
  count: 13
  budget: 230
  growth: 35
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock]
  late: [upright-vacuum, fridge, kettle]
  top_up: true
  set:
    3: [{send: upright-vacuum, row: 3}]
    5: [{send: upright-vacuum, row: 1}, {send: toaster, row: 1, after: 3, times: 2}]
    8: [{send: upright-vacuum, row: 4}, {send: kettle, row: 4, after: 3, times: 2}]
    10: [{send: upright-vacuum, row: 2}, {send: microwave, row: 2, after: 3, times: 2}, {send: sock, row: 2, after: 10, times: 3}]
    13: [{send: upright-vacuum, row: 5, times: 2}, {send: forklift, row: 5, after: 4}, {send: kettle, row: 5, after: 6, times: 2}]
reward: {coins: 700, packets: 5, plants: [witch-hazel]}
