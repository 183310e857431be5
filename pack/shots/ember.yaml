sprite: shot-ember
flight: drifting
speed: 4.5
what: [burn: damage]
