name: April
idea: Spring cleaning. It all comes here.
season: spring
sun: 100
tougher: 1
waves:
  count: 14
  budget: 650
  growth: 7
  flag: 150
  first: 15
  patience: 28
  roster: [toaster, kettle, microwave, trolley]
  late: [strimmer, upright-vacuum]
