name: Breaker
label: p7
sprite: daisy
family: greys
class: side-game
about: Greens its tile.
traits: [roots-in-tarmac]
figures: {cost: 25, health: 300, delay: 4, every: 4}
rules:
  - {when: ready, whom: {tiles: here}, that: [on: tarmac], what: [ground: green]}
