format: 2
name: Prevailing Wind
idea: Air Conditioners keep turning the wind, and half your tray is Drifters.
about: The committee bought these in bulk, and they must be used. A bent seed still hits whatever is in the next row, so it helps if there is a crowd.
place: rooftops
green: 85
ground:
  - "......=O="
  - "....O.==="
  - "......=O="
  - "....O.==="
  - "......=O="
sun: 250
seeds:
  choice: {slots: 6, fixed: [dandelion, sycamore, thistle], one_of: [spitters]}
waves:
  count: 15
  budget: 175
  growth: 21
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [air-conditioner, air-conditioner, desk-fan, paper-plane]
  top_up: true
  set:
    5: [{send: air-conditioner, row: 3}]
    9: [{send: air-conditioner}, {send: toaster, after: 2, times: 10}]
    10: [{send: air-conditioner, times: 2}, {send: paper-plane, after: 6, times: 7}]
    11: [{send: air-conditioner, times: 2}, {send: desk-fan, after: 2, times: 2}, {send: paper-plane, after: 8, times: 5}]
    12: [{send: air-conditioner, times: 2}, {send: toaster, after: 2, times: 7}, {send: toaster, after: 5, times: 8}]
    13: [{send: air-conditioner, times: 3}, {send: paper-plane, after: 6, times: 7}, {send: paper-plane, after: 9, times: 8}]
    14: [{send: air-conditioner, times: 4}, {send: desk-fan, after: 2, times: 3}, {send: paper-plane, after: 8, times: 8}]
    15: [{send: air-conditioner, times: 5}, {send: kettle, after: 2, times: 6}, {send: paper-plane, after: 14, times: 11}]
reward: {coins: 850, packets: 10}
