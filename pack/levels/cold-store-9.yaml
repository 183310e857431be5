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
  budget: 185
  growth: 32
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock]
  late: [upright-vacuum, kettle]
  top_up: true
  set:
    3: [{send: upright-vacuum, row: 3}]
    5: [{send: upright-vacuum, row: 1}, {send: toaster, row: 1, after: 3, times: 2}]
    6: [{send: sock, times: 13}, {send: toaster, after: 4, times: 6}]
    7: [{send: toaster, times: 13}, {send: sock, after: 4, times: 13}]
    8: [{send: upright-vacuum, row: 1, times: 5}, {send: toaster, row: 1, after: 3, times: 19}]
    9: [{send: upright-vacuum, row: 4, times: 8}, {send: kettle, row: 4, after: 3, times: 10}]
    10: [{send: upright-vacuum, row: 2, times: 8}, {send: microwave, row: 2, after: 3, times: 11}, {send: sock, row: 2, after: 10, times: 10}, {send: sock, row: 2, after: 12, times: 11}]
    11: [{send: upright-vacuum, row: 1, times: 12}, {send: toaster, row: 1, after: 3, times: 16}, {send: toaster, row: 1, after: 6, times: 18}]
    12: [{send: upright-vacuum, row: 4, times: 15}, {send: kettle, row: 4, after: 3, times: 11}, {send: kettle, row: 4, after: 5, times: 11}]
    13: [{send: upright-vacuum, row: 5, times: 14}, {send: forklift, row: 5, after: 4, times: 5}, {send: kettle, row: 5, after: 6, times: 11}, {send: upright-vacuum, row: 3, after: 14, times: 8}]
reward: {coins: 700, packets: 5, plants: [witch-hazel]}
