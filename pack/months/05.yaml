name: May
idea: Every other garden in town is being tidied.
season: spring
sun: 100
tougher: 2
waves:
  count: 15
  budget: 750
  growth: 7
  flag: 150
  first: 15
  patience: 28
  roster: [kettle, microwave, trolley, iron]
  late: [washing-machine, strimmer, leaf-blower]
