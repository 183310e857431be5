name: Wader
label: p8
sprite: daisy
family: greys
class: side-game
about: Stands in water.
traits: [aquatic]
figures: {cost: 50, health: 300}
