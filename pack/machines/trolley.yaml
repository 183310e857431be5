name: Trolley
label: Tr
traits: [wheeled]
about: Fast, and its bad wheel veers it from row to row.
note: Found in canal. Coin not recovered.
figures: {cost: 200, health: 190, speed: 0.38, bite: 70}
rules:
  - when: {every: 4}
    if: [chance: 60, not: biting]
    what: [sidestep]
