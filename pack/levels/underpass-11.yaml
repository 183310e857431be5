format: 2
name: Rush Hour
idea: A wave every ten seconds, ready or not. Hold out for four minutes.
about: They do not wait for the last lot to finish. Nor should you.
place: underpass
needs_leaves: 22
green: 70
tarmac: 3
sun: 400
win: {survive: 240}
hazards: {manholes: 1}
waves:
  count: 22
  budget: 400
  growth: 19
  flag: 120
  patience: 10
  roster: [toaster, sock, sock, robot-vac]
  late: [trolley, street-lamp, television, kettle]
reward: {coins: 2000, gems: 10, packets: 25}
