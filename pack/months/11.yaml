name: November
idea: The council must spend its tarmac budget by Christmas.
season: autumn
sun: 100
tougher: 7
waves:
  count: 17
  budget: 950
  growth: 7
  flag: 150
  first: 15
  patience: 28
  roster: [battery-pack, microwave, filing-cabinet, iron]
  late: [road-roller, rack, extension-lead]
