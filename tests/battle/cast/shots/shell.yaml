sprite: shot-seed
flight: signalled
what: [hurt: damage]
