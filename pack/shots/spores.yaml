sprite: shot-spores
flight: drifting
speed: 3
what: [around: {whom: {foes: near}, within: 1.2, pick: all, what: [hurt: damage, give: blinded]}]
