sprite: shot-seed
flight: rolling
speed: 2.5
carries_on: 20
ricochets: true
what: [hurt: damage]
