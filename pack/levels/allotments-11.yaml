format: 2
name: Geese on Strike
idea: No geese, and only four packets. Nothing may get through.
about: The geese are in dispute with the committee. Choose four plants that you trust.
place: allotments
needs_leaves: 22
green: 85
tarmac: 3
sun: 250
house: open
seeds:
  choice: {slots: 4}
hazards: {lorry: 40}
waves:
  count: 14
  budget: 185
  growth: 33
  flag: 150
  patience: 30
  roster: [toaster, sock, kettle, robot-vac]
  late: [strimmer, leaf-blower, cement-mixer, trolley, filing-cabinet]
reward: {coins: 2000, gems: 10, packets: 25}
