sprite: shot-jet
flight: straight
speed: 9
counted: true
what: [hurt: damage, give: wet]
