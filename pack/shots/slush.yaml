sprite: shot-slush
flight: lobbed
speed: 4
what: [hurt: damage, ground: frost]
