name: Thorn
label: p16
sprite: daisy
family: thorns
class: side-game
about: Gives spines.
figures: {cost: 50, health: 300}
