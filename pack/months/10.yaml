name: October
idea: The offices are having a clear-out.
season: autumn
sun: 100
tougher: 6
waves:
  count: 17
  budget: 1100
  growth: 7
  flag: 150
  first: 15
  patience: 28
  roster: [leaf-blower, microwave, filing-cabinet, iron]
  late: [safe, washing-machine, printer]
