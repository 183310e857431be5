sprite: shot-junk
flight: signalled
what: [ground: tar]
