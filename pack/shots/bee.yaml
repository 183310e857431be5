sprite: shot-bee
flight: lobbed
speed: 5
what: [hurt: damage]
