name: Blown Marrow
label: Bw
family: spitters
class: side-game
traits: [roots-in-tarmac, aquatic, giftless]
about: Rolls straight, and bursts over all around what it hits.
figures: {health: 1000, damage: 900, uses: 1}
rules:
  - when: ready
    what: [shoot: blown-marrow]
