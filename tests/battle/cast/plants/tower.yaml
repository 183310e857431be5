name: Tower
label: p5
sprite: daisy
family: greys
class: side-game
about: Shades.
traits: [tall]
figures: {cost: 50, health: 300}
