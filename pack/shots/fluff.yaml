sprite: shot-fluff
flight: drifting
speed: 3
what: [hurt: damage, give: clogged]
