sprite: shot-pod
flight: straight
speed: 8
what: [hurt: damage]
