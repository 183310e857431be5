name: June
idea: Only the five lamps can be hurt. On red a row stands still, plants and all.
season: spring
sun: 100
tougher: 1
boss: gridlock
win: boss
waves:
  count: 20
  budget: 750
  growth: 7
  flag: 110
  first: 15
  patience: 22
  roster: [kettle, microwave, trolley, iron]
  late: [upright-vacuum, filing-cabinet]
