name: Red
label: p14
sprite: daisy
family: reds
class: side-game
about: Gives speed.
figures: {cost: 50, health: 300}
