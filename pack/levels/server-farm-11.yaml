format: 2
name: Hyperscale
idea: Twelve columns by six rows, with vents, cables and Road Rollers.
about: The committee did not know that there was another hall. Take sandwiches.
place: server-farm
needs_leaves: 22
columns: 12
rows: 6
green: 80
ground:
  - "/////======="
  - "//////======"
  - "/////======="
  - "/////======="
  - "//////======"
  - "/////======="
sun: 400
board:
  machines: [[hot-vent, [8, 2]], [hot-vent, [8, 5]], [live-cable, [7, 1]], [live-cable, [7, 3]], [live-cable, [7, 4]], [live-cable, [7, 6]]]
waves:
  count: 15
  budget: 635
  growth: 28
  flag: 150
  first: 30
  patience: 25
  roster: [toaster, sock, kettle, trolley]
  late: [rack, tape-robot, road-roller, extension-lead]
reward: {coins: 2000, gems: 10, packets: 25}
