name: December
idea: Hit the hopper while it is open. Nothing else hurts the Gritter.
season: autumn
sun: 100
tougher: 5
boss: gritter
win: boss
waves:
  count: 20
  budget: 1250
  growth: 7
  flag: 110
  first: 15
  patience: 22
  roster: [microwave, television, filing-cabinet, kettle]
  late: [rack, fridge, safe]
