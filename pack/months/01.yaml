name: January
idea: Bare ground, and a year to get through.
season: winter
tarmac: 3
sun: 300
waves:
  count: 8
  budget: 100
  growth: 24
  flag: 150
  first: 30
  patience: 28
  roster: [toaster]
  late: [sock, kettle]
