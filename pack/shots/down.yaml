sprite: shot-down
flight: drifting
speed: 3.5
what: [hurt: damage, give: marked]
