name: Stove
label: p9
sprite: daisy
family: greys
class: side-game
about: Melts ice.
traits: [hot]
figures: {cost: 50, health: 300}
