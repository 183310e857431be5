format: 2
name: Deep Freeze
idea: Every wave chills every row. Only what is hot or hardy keeps going.
about: Somebody has leant on the thermostat. Keep every plant within a tile of a hot one.
place: cold-store
needs_leaves: 22
green: 70
tarmac: 3
sun: 300
seeds:
  choice: {fixed: [gorse, skunk-cabbage]}
hazards: {chill: 100}
waves:
  count: 14
  budget: 125
  growth: 21
  flag: 150
  patience: 25
  roster: [toaster, sock, kettle, iron]
  late: [fridge, slush-machine, forklift, safe]
reward: {coins: 2000, gems: 10, packets: 25}
