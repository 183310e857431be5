format: 2
name: Gridlock
idea: Five lamps stop and rush five rows. Only the lamps can be hurt.
about: On red a row stands still, plants and all. On green its machines bolt. Each lamp that you put out frees its row, and the rest take it badly.
place: underpass
green: 80
tarmac: 3
sun: 300
boss: gridlock
win: boss
waves:
  count: 12
  budget: 210
  growth: 18
  flag: 125
  patience: 22
  roster: [toaster, toaster, sock, kettle]
  late: [trolley, street-lamp, television]
reward: {coins: 1000, gems: 5, packets: 15, plants: [bamboo]}
