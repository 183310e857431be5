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
  growth: 29
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock]
  late: [upright-vacuum, kettle]
  top_up: true
  set:
    3: [{send: upright-vacuum, row: 3}]
    5: [{send: upright-vacuum, row: 1}, {send: toaster, row: 1, after: 3, times: 2}]
    6: [{send: sock, times: 11}, {send: toaster, after: 4, times: 5}]
    7: [{send: toaster, times: 11}, {send: sock, after: 4, times: 11}]
    8: [{send: upright-vacuum, row: 1, times: 4}, {send: toaster, row: 1, after: 3, times: 15}]
    9: [{send: upright-vacuum, row: 4, times: 6}, {send: kettle, row: 4, after: 3, times: 8}]
    10: [{send: upright-vacuum, row: 2, times: 6}, {send: microwave, row: 2, after: 3, times: 8}, {send: sock, row: 2, after: 10, times: 16}]
    11: [{send: upright-vacuum, row: 1, times: 9}, {send: toaster, row: 1, after: 3, times: 12}, {send: toaster, row: 1, after: 6, times: 13}]
    12: [{send: upright-vacuum, row: 4, times: 11}, {send: kettle, row: 4, after: 3, times: 16}]
    13: [{send: upright-vacuum, row: 5, times: 10}, {send: forklift, row: 5, after: 4, times: 4}, {send: kettle, row: 5, after: 6, times: 8}, {send: upright-vacuum, row: 3, after: 14, times: 6}]
reward: {coins: 700, packets: 5, plants: [witch-hazel]}
