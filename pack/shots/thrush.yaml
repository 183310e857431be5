sprite: shot-thrush
flight: lobbed
speed: 6
what: [hurt: damage]
