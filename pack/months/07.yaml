name: July
idea: Hosepipes are banned. Pressure Washers have not been told.
season: summer
sun: 100
tougher: 3
waves:
  count: 16
  budget: 850
  growth: 7
  flag: 150
  first: 15
  patience: 28
  roster: [kettle, microwave, desk-fan, iron]
  late: [pressure-washer, air-conditioner, strimmer]
