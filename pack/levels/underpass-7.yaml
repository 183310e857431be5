format: 2
name: One Barrowload
idea: A fixed purse, and no more coming. Lay out the bed, then call them in.
about: This is the whole year's budget. Nothing recharges until you start the waves, so take your time over the order of each row. Conkers do best in a crowd.
place: underpass
green: 90
tarmac: 3
sun: 2600
seeds:
  choice: {no_producers: true}
hazards: {manholes: 1}
waves:
  count: 16
  budget: 385
  growth: 15
  flag: 150
  patience: 25
  on_call: true
  roster: [toaster, toaster, sock, kettle, microwave]
  late: [television, street-lamp, filing-cabinet, vending-machine]
reward: {coins: 800, packets: 5, plants: [stinkhorn]}
