format: 2
name: The Gritter
idea: It salts a row, and only then is its hopper open to harm.
about: Nothing can be planted on salt until it washes out. Keep your compost and your one-use plants for the moment that the hopper opens. Witch Hazel reaches it from the shed.
place: cold-store
green: 90
tarmac: 3
sun: 250
boss: gritter
win: boss
hazards: {chill: 10}
waves:
  count: 12
  budget: 265
  growth: 33
  flag: 125
  patience: 22
  roster: [toaster, toaster, sock, kettle]
  late: [slush-machine, forklift, fridge]
reward: {coins: 1000, gems: 5, packets: 15, plants: [marsh-marigold]}
