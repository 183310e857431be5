sprite: marrow
flight: rolling
speed: 2.5
carries_on: 20
ricochets: true
gains: {green: 8, tarmac: -15}
what: [hurt: damage]
