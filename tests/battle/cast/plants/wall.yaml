name: Wall
label: p3
sprite: daisy
family: greys
class: side-game
about: Blocks.
figures: {cost: 50, recharge: 20, health: 4000}
