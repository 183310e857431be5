sprite: shot-seed
flight: lobbed
speed: 5
what: [hurt: damage]
