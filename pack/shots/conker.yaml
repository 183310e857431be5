sprite: shot-conker
flight: lobbed
speed: 5
counted: true
gains: {hit: 50}
what: [hurt: damage]
