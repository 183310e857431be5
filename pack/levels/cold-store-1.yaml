format: 2
name: Bring a Cardigan
idea: Chiller blasts frost whole rows. Three frosts shut a plant in ice.
about: Gorse takes no frost, and melts the ice on the tiles around it. The blasts slow the machines too, which is the only thing to be said for them.
place: cold-store
green: 90
tarmac: 3
hazards: {chill: 35}
waves:
  count: 13
  budget: 175
  growth: 22
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [microwave, filing-cabinet, trolley]
reward: {coins: 700, packets: 5, plants: [squirting-cucumber]}
