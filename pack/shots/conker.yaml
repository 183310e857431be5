sprite: shot-conker
flight: lobbed
speed: 5
counted: true
gains: {hit: 35}
what: [hurt: damage]
