format: 2
name: Exact Change Only
idea: Vending Machines put a casing on everything near them.
about: Even the Socks. Teasel combs casings off, and Mimosa and Hogweed take no notice of them.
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
waves:
  count: 15
  budget: 275
  growth: 29
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, sock]
  late: [vending-machine, kettle, street-lamp]
  top_up: true
  set:
    6: [{send: vending-machine, row: 3}]
    12: [{send: vending-machine, row: 3}, {send: toaster, row: 2, after: 4}, {send: toaster, row: 4, after: 4}]
reward: {coins: 800, packets: 10, plants: [horse-chestnut]}
