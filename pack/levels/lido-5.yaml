format: 2
name: Come In, Number Four
idea: Pedalos ferry the others up the boating lake, quickly and under cover.
about: A Pedalo is no help to anyone on dry land. Drain its way, or stop it in midstream with a Willow.
place: lido
green: 90
ground:
  - "......==="
  - ".....~~~~"
  - "....~~~~~"
  - ".....~~~~"
  - "......==="
sun: 200
waves:
  count: 15
  budget: 190
  growth: 20
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [pedalo, pool-crawler, microwave]
  top_up: true
  set:
    4: [{send: pedalo, row: 3}]
    8: [{send: pedalo, row: 3}, {send: toaster, row: 2}, {send: toaster, row: 4}]
    15: [{send: pedalo, row: 2}, {send: pedalo, row: 4}, {send: filing-cabinet, row: 3}]
reward: {coins: 750, packets: 5, plants: [lavender]}
