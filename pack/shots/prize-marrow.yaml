sprite: prize-marrow
flight: rolling
speed: 2
carries_on: 200
gains: {green: 8, tarmac: -15}
what: [hurt: damage]
