format: 2
name: The Tower Crane
idea: It lifts your plants away. Hook it on one that is anchored.
about: A plant with a Breaker behind it will not come up, and the Crane does itself an injury trying. The tile is marked for three seconds, which is time enough for a Ribwort.
place: rooftops
green: 90
ground:
  - "......O=="
  - ".......=="
  - ".......=="
  - ".......=="
  - "......O=="
sun: 300
boss: tower-crane
win: boss
hazards: {gusts: 20}
waves:
  count: 12
  budget: 275
  growth: 36
  flag: 125
  patience: 22
  roster: [toaster, toaster, sock, kettle]
  late: [drone, desk-fan, printer]
reward: {coins: 1000, gems: 5, packets: 15, plants: [houseleek]}
