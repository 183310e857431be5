name: February
idea: The shortest month. It will not feel it.
season: winter
sun: 100
waves:
  count: 9
  budget: 330
  growth: 14
  flag: 150
  first: 15
  patience: 28
  roster: [toaster, toaster, sock, kettle]
  late: [microwave, iron]
