name: Sprig
label: p4
sprite: daisy
family: greys
class: side-game
about: Is soon eaten.
figures: {health: 100}
