sprite: shot-key
flight: drifting
speed: 4
what: [hurt: damage x 0.6, around: {whom: {foes: near}, within: 0.8, count: 3, what: [hurt: damage x 0.4]}]
