sprite: shot-poppy
flight: drifting
speed: 3.5
what: [give: standby, give: napped]
