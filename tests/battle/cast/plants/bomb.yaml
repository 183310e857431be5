name: Bomb
label: p12
sprite: daisy
family: greys
class: side-game
about: Goes off after a second.
figures: {cost: 100, health: 100, damage: 2000, delay: 1, reach: 1.5, uses: 1}
rules:
  - {when: ready, what: [then: {whom: {foes: around}, pick: all, what: [burn: damage]}]}
