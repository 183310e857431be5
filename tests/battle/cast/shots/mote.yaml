sprite: shot-seed
flight: drifting
speed: 5
what: [hurt: damage]
