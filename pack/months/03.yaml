name: March
idea: Break the hinges before the Skip tips out all that you have destroyed.
season: winter
sun: 100
tougher: 1
boss: skip
win: boss
waves:
  count: 20
  budget: 400
  growth: 9
  flag: 110
  first: 15
  patience: 22
  roster: [toaster, sock, kettle, microwave]
  late: [iron, slush-machine]
