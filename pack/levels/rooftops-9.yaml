format: 2
name: Party Wall
idea: One purse, and a line that fliers must not cross either.
about: Next door has been very clear about the boundary. Planes and Drones come down just short of it, so leave something to meet them.
place: rooftops
green: 90
ground:
  - "......O=="
  - ".......=="
  - "......O=="
  - ".......=="
  - "......O=="
sun: 2800
sky_sun: false
seeds:
  choice: {no_producers: true}
lose: {dead_line: 2}
hazards: {gusts: 30}
waves:
  count: 16
  budget: 1100
  growth: 3
  flag: 150
  patience: 25
  on_call: true
  roster: [toaster, paper-plane, kettle, microwave]
  late: [drone, printer, air-conditioner, satellite-dish]
reward: {coins: 850, packets: 5}
