format: 2
name: Party Wall
idea: One purse, and a line that fliers must not cross either.
about: Next door has been very clear about the boundary. Planes and Drones come down just short of it, so leave something to meet them.
place: rooftops
green: 75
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
  count: 13
  budget: 300
  growth: 14
  patience: 30
  on_call: true
  roster: [toaster, paper-plane, kettle, microwave]
  late: [drone, printer, air-conditioner, satellite-dish]
reward: {coins: 850, packets: 5}
