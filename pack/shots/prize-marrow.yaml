sprite: prize-marrow
flight: rolling
speed: 2
carries_on: 200
gains: {green: 12, tarmac: -15}
what: [hurt: damage]
