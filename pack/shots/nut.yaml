sprite: shot-nut
flight: straight
speed: 8
gains: {green: 20, tarmac: 20}
what: [hurt: damage]
