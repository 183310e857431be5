sprite: shot-shrapnel
flight: straight
speed: 8
carries_on: 1
what: [hurt: damage]
