sprite: shot-snail
flight: rolling
speed: 0.9
counted: true
what: [hurt: damage, give: gummed]
