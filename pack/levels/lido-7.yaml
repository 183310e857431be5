format: 2
name: No Running
idea: Nothing may cross the line, and everything is in a hurry.
about: The geese cannot help you here. Sundew holds a machine on one tile for long enough to be spoken to.
place: lido
green: 90
tarmac: 4
sun: 350
lose: {dead_line: 3}
hazards:
  tide: {line: 7, drains: [[9, 3]]}
waves:
  count: 15
  budget: 245
  growth: 30
  flag: 150
  first: 30
  patience: 25
  roster: [toaster, toaster, sock]
  late: [trolley, kettle, pool-crawler]
reward: {coins: 750, packets: 5, plants: [hazel]}
