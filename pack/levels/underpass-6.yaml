format: 2
name: Exact Change Only
idea: Vending Machines put a casing on everything near them.
about: Even the Socks. There is change for five packets, so choose well. Teasel combs casings off, and Mimosa and Hogweed take no notice of them.
place: underpass
green: 90
ground:
  - "......==="
  - "......==="
  - "....====="
  - "......==="
  - "......==="
sun: 200
hazards: {manholes: 1}
seeds:
  choice: {slots: 5}
waves:
  count: 13
  budget: 180
  growth: 25
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, sock]
  late: [vending-machine]
  top_up: true
  set:
    5: [{send: toaster, times: 5}, {send: sock, after: 4, times: 5}]
    6: [{send: vending-machine, row: 3}]
    7: [{send: toaster, times: 11}, {send: sock, after: 4, times: 12}]
    8: [{send: vending-machine, row: 2, times: 2}, {send: vending-machine, row: 4}, {send: iron, after: 4, times: 3}, {send: sock, after: 10, times: 12}]
    9: [{send: vending-machine, times: 3}, {send: strimmer, after: 6, times: 3}]
    10: [{send: vending-machine, times: 3}, {send: iron, after: 4, times: 4}, {send: sock, after: 10, times: 8}, {send: sock, after: 13, times: 8}]
    11: [{send: vending-machine, row: 2, times: 2}, {send: vending-machine, row: 4, times: 2}, {send: iron, after: 4, times: 5}, {send: sock, after: 10, times: 12}, {send: sock, after: 13, times: 12}]
    12: [{send: vending-machine, times: 6}, {send: strimmer, after: 6, times: 7}]
    13: [{send: vending-machine, times: 7}, {send: strimmer, after: 6, times: 5}, {send: iron, after: 14, times: 7}]
reward: {coins: 800, packets: 10, plants: [horse-chestnut]}
