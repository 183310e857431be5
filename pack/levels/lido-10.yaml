format: 2
name: The Dredger
idea: Afloat, it shrugs off blows. Fill in its pool, and it is stranded.
about: It floats while there is any water in the last three columns, and it digs more. Reeds are supplied. Its bucket goes for your plants, and can be broken off.
place: lido
green: 90
ground:
  - ".......=="
  - ".......=="
  - ".......~~"
  - ".......~~"
  - ".......=="
sun: 250
boss: dredger
win: boss
seeds:
  choice: {fixed: [reed]}
waves:
  count: 12
  budget: 255
  growth: 32
  flag: 125
  patience: 22
  roster: [toaster, toaster, sock, kettle]
  late: [pool-crawler, pedalo, pressure-washer]
reward: {coins: 1000, gems: 5, packets: 15, plants: [evening-primrose]}
