sprite: shot-seed
flight: straight
speed: 7
what: [hurt: damage]
