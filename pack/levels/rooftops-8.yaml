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
  budget: 715
  growth: 6
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [air-conditioner, air-conditioner, desk-fan, paper-plane]
  top_up: true
  set:
    5: [{send: air-conditioner, row: 3}]
reward: {coins: 850, packets: 10}
