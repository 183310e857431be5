sprite: marrow
flight: rolling
speed: 2.5
carries_on: 20
ricochets: true
gains: {green: 12, tarmac: -15}
what: [hurt: damage]
