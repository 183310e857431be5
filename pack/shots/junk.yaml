sprite: shot-junk
flight: signalled
what: [hurt: damage]
