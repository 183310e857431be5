name: August
idea: The committee is away. The machines are not.
season: summer
sun: 100
tougher: 4
waves:
  count: 16
  budget: 950
  growth: 7
  flag: 150
  first: 15
  patience: 28
  roster: [microwave, trolley, upright-vacuum, iron]
  late: [vending-machine, drone, air-conditioner]
