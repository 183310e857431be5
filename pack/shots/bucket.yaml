sprite: shot-bucket
flight: signalled
what: [ground: flood]
