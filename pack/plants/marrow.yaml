name: Marrow
label: Ma
family: spitters
class: side-game
traits: [roots-in-tarmac, aquatic, giftless]
about: Rolls, and glances off each machine into the next row.
figures: {health: 1000, damage: 200, uses: 1}
rules:
  - when: ready
    what: [shoot: marrow]
