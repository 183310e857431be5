format: 2
name: Bring a Cardigan
idea: Chiller blasts frost whole rows. Three frosts shut a plant in ice.
about: Gorse takes no frost, and melts the ice on the tiles around it. The blasts slow the machines too, which is the only thing to be said for them.
place: cold-store
green: 90
tarmac: 3
hazards: {chill: 35}
waves:
  count: 13
  budget: 140
  growth: 10
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [microwave, filing-cabinet, trolley]
  top_up: true
  set:
    8: [{send: microwave}, {send: kettle, after: 4, times: 2}]
    9: [{send: filing-cabinet}, {send: trolley, after: 8}]
    10: [{send: microwave, times: 3}, {send: trolley, after: 8}]
    11: [{send: microwave, times: 3}, {send: kettle, after: 4, times: 2}]
    12: [{send: filing-cabinet}, {send: trolley, after: 8, times: 4}]
    13: [{send: filing-cabinet, times: 2}, {send: microwave, after: 4, times: 2}, {send: trolley, after: 14, times: 2}]
reward: {coins: 700, packets: 5, plants: [squirting-cucumber]}
