name: Dandelion Fan
label: DaF
class: side-game
sprite: desk-fan
carries: dandelion
about: A Dandelion has seeded in its grille, and its fluff clogs the nearest plant in any row.
figures: {cost: 200, health: 260, speed: 0.2, bite: 50, damage: 8, delay: 1, every: 2.5, reach: 3.5}
rules:
  - when: ready
    whom: {foes: around}
    what: [shoot: fluff]
  - when: destroyed
    if: [on: green]
    what: [packet: dandelion]
