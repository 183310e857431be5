name: Prize Marrow
label: PM
family: spitters
class: side-game
traits: [roots-in-tarmac, aquatic, giftless]
about: Rolls straight through its whole row.
figures: {health: 1000, damage: 1400, uses: 1}
rules:
  - when: ready
    what: [shoot: prize-marrow]
