sprite: shot-grit
flight: signalled
what: [hurt: damage, ground: salt]
