format: 2
name: Come In, Number Four
idea: Pedalos ferry the others up the boating lake, quickly and under cover.
about: They are inflatable, so Stingers are barred. Drain a Pedalo's way, or stop it in midstream with a Willow. Mimosa gets past its passengers' casings.
place: lido
green: 90
ground:
  - "......==="
  - ".....~~~~"
  - "....~~~~~"
  - ".....~~~~"
  - "......==="
sun: 200
seeds:
  choice:
    barred: [bramble, hogweed, holly, nettle, rhubarb, skunk-cabbage, stinkhorn, teasel, triggerplant]
waves:
  count: 15
  budget: 185
  growth: 26
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [pedalo, pool-crawler, microwave]
  top_up: true
  set:
    4: [{send: pedalo, row: 3}]
    7: [{send: kettle, times: 4}, {send: toaster, after: 4, times: 4}]
    8: [{send: pedalo, row: 3}, {send: toaster, row: 2}, {send: toaster, row: 4}]
    9: [{send: pedalo, row: 3, times: 3}, {send: toaster, row: 2, after: 1, times: 7}, {send: toaster, row: 4, after: 1, times: 7}]
    10: [{send: pedalo, row: 2, times: 2}, {send: pedalo, row: 4}, {send: microwave, row: 2, after: 1, times: 4}, {send: microwave, row: 3, after: 1, times: 4}, {send: microwave, row: 4, after: 1, times: 3}]
    11: [{send: pedalo, row: 3, times: 3}, {send: filing-cabinet, row: 2, after: 1, times: 2}, {send: filing-cabinet, row: 3, after: 1, times: 2}, {send: filing-cabinet, row: 4, after: 1, times: 2}]
    12: [{send: pedalo, row: 3, times: 6}, {send: toaster, row: 2, after: 1, times: 11}, {send: toaster, row: 4, after: 1, times: 11}]
    13: [{send: pedalo, row: 2, times: 2}, {send: pedalo, row: 4, times: 2}, {send: microwave, row: 2, after: 1, times: 7}, {send: microwave, row: 3, after: 1, times: 7}, {send: microwave, row: 4, after: 1, times: 7}]
    14: [{send: pedalo, row: 3, times: 6}, {send: filing-cabinet, row: 2, after: 1, times: 4}, {send: filing-cabinet, row: 3, after: 1, times: 4}, {send: filing-cabinet, row: 4, after: 1, times: 3}]
    15: [{send: pedalo, row: 2, times: 2}, {send: pedalo, row: 3, times: 2}, {send: pedalo, row: 4, times: 2}, {send: filing-cabinet, row: 2, after: 1, times: 4}, {send: filing-cabinet, row: 3, after: 1, times: 3}, {send: filing-cabinet, row: 4, after: 1, times: 3}, {send: pool-crawler, row: 2, after: 14, times: 6}, {send: pool-crawler, row: 4, after: 14, times: 6}]
reward: {coins: 750, packets: 5, plants: [lavender]}
