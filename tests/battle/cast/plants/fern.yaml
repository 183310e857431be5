name: Fern
label: p6
sprite: daisy
family: greys
class: side-game
about: Loves shade.
traits: [loves-shade]
figures: {cost: 50, health: 300}
