format: 2
name: Light Footprint
idea: Lose five plants and you lose the level. Strimmers are about.
about: The committee has been counting. Yarrow mends what is hurt, and a plant that you dig up in time is not a loss.
place: underpass
green: 90
tarmac: 3
sun: 250
lose: {plants: 5}
hazards: {manholes: 1}
waves:
  count: 15
  budget: 155
  growth: 23
  flag: 150
  first: 30
  patience: 25
  roster: [toaster, toaster, sock, microwave]
  late: [strimmer, television, washing-machine]
reward: {coins: 800, packets: 10, plants: [hogweed]}
