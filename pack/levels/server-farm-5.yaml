format: 2
name: Do Not Puncture
idea: Battery Packs blow up where they die, and you may lose only three plants.
about: Destroy them a long way off, and in company. The blast does not ask whose side anything is on.
place: server-farm
green: 90
ground:
  - "////=/==="
  - "/////===="
  - "////=/==="
  - "/////===="
  - "////=/==="
sun: 300
lose: {plants: 4}
board:
  plants: [[ribwort, [1, 5]]]
waves:
  count: 16
  budget: 205
  growth: 17
  flag: 150
  first: 35
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [battery-pack, rack, microwave]
  top_up: true
  set:
    4: [{send: battery-pack, row: 3}]
    9: [{send: toaster, row: 2, times: 2}, {send: battery-pack, row: 2, after: 3}]
reward: {coins: 900, packets: 5, plants: [bindweed]}
