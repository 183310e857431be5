sprite: shot-hot-pod
flight: straight
speed: 7
what: [burn: damage]
