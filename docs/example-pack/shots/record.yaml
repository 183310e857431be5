sprite: shot-record
flight: signalled
what: [hurt: damage]
