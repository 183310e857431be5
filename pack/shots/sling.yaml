sprite: shot-sling
flight: lobbed
speed: 6
what: [hurt: damage]
