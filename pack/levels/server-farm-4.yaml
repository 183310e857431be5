format: 2
name: Trip Hazard
idea: Live cables shock whatever stands on them. Hold the machines there.
about: Put a hedge just behind a cable, and let them chew. A Fig trips them on the spot, and lifts the floor as it does.
place: server-farm
green: 80
ground:
  - "/////===="
  - "////====="
  - "/////===="
  - "////====="
  - "/////===="
sun: 250
board:
  plants: [[ribwort, [1, 3]]]
  machines: [[live-cable, [6, 1]], [live-cable, [5, 2]], [live-cable, [6, 3]], [live-cable, [5, 4]], [live-cable, [6, 5]]]
waves:
  count: 13
  budget: 760
  growth: 17
  flag: 150
  first: 35
  patience: 25
  roster: [toaster, toaster, sock, microwave]
  late: [safe, rack, filing-cabinet]
reward: {coins: 900, packets: 10}
