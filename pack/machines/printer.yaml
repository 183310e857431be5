name: Printer
label: Pr
about: Stops, jams, and sends a Paper Plane. It is easier to hurt while jammed.
note: "Reason for return: out of cyan. Document was black."
figures: {cost: 400, health: 420, speed: 0.17, bite: 50, delay: 4, every: 11}
rules:
  - when: ready
    what: [give: paper-jam, spawn: {kind: paper-plane, as: spilt}]
