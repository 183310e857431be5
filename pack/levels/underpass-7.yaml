format: 2
name: One Barrowload
idea: A fixed purse, and no more coming. Lay out the bed, then call them in.
about: This is the whole year's budget. Nothing recharges until you start the waves, so take your time over the order of each row. Conkers do best in a crowd. Dandelion holds one up.
place: underpass
green: 90
tarmac: 3
sun: 2600
seeds:
  choice: {no_producers: true}
hazards: {manholes: 1}
waves:
  count: 15
  budget: 390
  growth: 14
  flag: 125
  patience: 25
  on_call: true
  roster: [toaster, toaster, sock, kettle, microwave]
  top_up: true
  set:
    4: [{send: microwave, times: 2}, {send: kettle, after: 4, times: 3}]
    5: [{send: kettle, times: 5}, {send: microwave, after: 4, times: 3}]
    6: [{send: toaster, times: 16}, {send: sock, after: 6, times: 16}]
    7: [{send: television, times: 3}, {send: toaster, after: 2, times: 16}]
    8: [{send: street-lamp, times: 2}, {send: kettle, after: 2, times: 7}, {send: sock, after: 6, times: 17}]
    9: [{send: toaster, times: 10}, {send: toaster, after: 3, times: 11}, {send: sock, after: 6, times: 11}, {send: sock, after: 9, times: 11}]
    10: [{send: television, times: 3}, {send: toaster, after: 2, times: 13}, {send: toaster, after: 5, times: 14}]
    11: [{send: street-lamp, times: 3}, {send: kettle, after: 2, times: 9}, {send: sock, after: 6, times: 10}, {send: sock, after: 9, times: 12}]
    12: [{send: toaster, times: 15}, {send: toaster, after: 3, times: 15}, {send: sock, after: 6, times: 15}, {send: sock, after: 9, times: 16}]
    13: [{send: television, times: 4}, {send: toaster, after: 2, times: 16}, {send: toaster, after: 5, times: 9}, {send: toaster, after: 7, times: 9}]
    14: [{send: street-lamp, times: 4}, {send: kettle, after: 2, times: 12}, {send: sock, after: 6, times: 14}, {send: sock, after: 9, times: 15}]
    15: [{send: vending-machine, times: 2}, {send: television, after: 4, times: 5}, {send: toaster, after: 14, times: 14}, {send: toaster, after: 17, times: 15}]
reward: {coins: 800, packets: 5, plants: [stinkhorn]}
