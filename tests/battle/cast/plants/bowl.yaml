name: Bowl
label: p13
sprite: daisy
family: greys
class: side-game
about: Rolls.
figures: {health: 300, damage: 200, uses: 1}
rules:
  - {when: ready, what: [shoot: ball]}
