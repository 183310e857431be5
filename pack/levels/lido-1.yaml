format: 2
name: High Water
idea: The water moves with every wave, and drowns what cannot stand in it.
about: It never passes the marked line. Marsh Marigold makes three times the sun with its feet wet, where the machines come in. No Vacuum swallows Skunk Cabbage's heat.
place: lido
green: 90
tarmac: 5
hazards:
  tide: {line: 6}
waves:
  count: 15
  budget: 180
  growth: 12
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [microwave, upright-vacuum, trolley]
  top_up: true
  set:
    9: [{send: upright-vacuum, times: 2}, {send: sock, after: 6, times: 5}]
    10: [{send: washing-machine}, {send: trolley, after: 8, times: 2}]
    11: [{send: upright-vacuum, times: 2}, {send: microwave, after: 4, times: 2}, {send: trolley, after: 8}]
    12: [{send: upright-vacuum, times: 4}, {send: sock, after: 6, times: 14}]
    13: [{send: washing-machine, times: 2}, {send: trolley, after: 8, times: 5}]
    14: [{send: upright-vacuum, times: 5}, {send: microwave, after: 4, times: 4}, {send: trolley, after: 8, times: 4}]
    15: [{send: washing-machine, times: 2}, {send: upright-vacuum, after: 4, times: 5}, {send: trolley, after: 14, times: 4}]
reward: {coins: 750, packets: 5, plants: [bladderwort]}
