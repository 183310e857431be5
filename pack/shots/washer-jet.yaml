sprite: shot-jet
flight: straight
speed: 8
what: [hurt: damage, give: rinsed]
