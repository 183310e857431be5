format: 2
name: Raised Floor
idea: Not one green tile. Start a crack with Ribwort, and watch it run.
about: Green spreads along cracks, so one Ribwort in the right place opens the lot. Houseleek will make sun on the bare floor meanwhile.
place: server-farm
green: 60
ground:
  - "////====="
  - "////====="
  - "/////===="
  - "////====="
  - "////====="
sun: 250
waves:
  count: 13
  budget: 1150
  growth: 14
  flag: 150
  first: 35
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [filing-cabinet, extension-lead, iron, desk-fan]
reward: {coins: 900, packets: 5, plants: [cork-oak]}
