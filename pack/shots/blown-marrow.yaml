sprite: blown-marrow
flight: rolling
speed: 2.5
gains: {green: 12, tarmac: -15}
what: [around: {whom: {foes: near}, within: 1.5, pick: all, what: [hurt: damage], shows: fx-blast}]
