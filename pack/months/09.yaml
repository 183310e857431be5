name: September
idea: A plant with a Breaker behind it will not come up, and wrenches the Crane.
season: summer
sun: 100
tougher: 5
boss: tower-crane
win: boss
waves:
  count: 20
  budget: 1150
  growth: 7
  flag: 110
  first: 15
  patience: 22
  roster: [microwave, kettle, iron, printer]
  late: [forklift, cement-mixer, filing-cabinet]
