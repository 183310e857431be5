sprite: shot-tumbleweed
flight: rolling
speed: 3
counted: true
ricochets: true
what: [hurt: damage]
