name: Blue
label: p15
sprite: daisy
family: blues
class: side-game
about: Gives toughness.
figures: {cost: 50, health: 300}
