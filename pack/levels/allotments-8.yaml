format: 2
name: Resurfacing
idea: An Iron paves the way, and Trolleys race down it.
about: Stop the Iron before it has laid much road. Trolleys change rows without signalling, and a Caltrop on the tarmac is the usual remedy.
place: allotments
green: 85
ground:
  - "......==="
  - ".......=="
  - ".....===="
  - ".......=="
  - "......==="
waves:
  count: 13
  budget: 165
  growth: 24
  flag: 150
  patience: 30
  roster: [toaster, toaster, sock, microwave]
  late: [iron, trolley]
  top_up: true
  set:
    2: [{send: iron, row: 3}]
    4: [{send: iron, row: 2}, {send: trolley, row: 2, after: 8}]
    8: [{send: iron, row: 4}, {send: trolley, row: 4, after: 8, times: 2}]
    13: [{send: iron, row: 1}, {send: iron, row: 5}, {send: trolley, row: 1, after: 8}, {send: trolley, row: 5, after: 8}]
reward: {coins: 400, packets: 10, plants: [bramble]}
