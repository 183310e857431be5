sprite: shot-seed
flight: straight
speed: 5
what: [hurt: damage]
