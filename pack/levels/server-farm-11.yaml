format: 2
name: Hyperscale
idea: Twelve columns by six rows, with vents, cables and Road Rollers.
about: The committee did not know that there was another hall. Take sandwiches.
place: server-farm
needs_leaves: 22
columns: 12
rows: 6
green: 75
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
  count: 12
  budget: 120
  growth: 22
  first: 30
  patience: 30
  roster: [toaster, sock, kettle, trolley]
  late: [rack, tape-robot, battery-pack, road-roller, extension-lead]
reward: {coins: 2000, gems: 10, packets: 25}
