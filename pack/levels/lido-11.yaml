format: 2
name: Stepping Stones
idea: The lawn is a scatter of islands, and Reeds are not allowed.
about: The pool has been listed, and may not be filled in. Use what stands in water.
place: lido
needs_leaves: 22
green: 75
ground:
  - "..~.~.~=~"
  - ".~.~.~=~="
  - "..~.~.~=~"
  - ".~.~.~=~="
  - "..~.~.~=~"
sun: 250
seeds:
  choice: {barred: [reed]}
waves:
  count: 16
  budget: 240
  growth: 29
  flag: 150
  patience: 25
  roster: [toaster, sock, kettle, pool-crawler]
  late: [pedalo, pressure-washer, extension-lead]
reward: {coins: 2000, gems: 10, packets: 25}
