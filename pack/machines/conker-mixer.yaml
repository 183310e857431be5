name: Conker Mixer
label: CoM
class: side-game
sprite: cement-mixer
carries: horse-chestnut
traits: [wheeled]
about: A Horse Chestnut stands in the drum, and its conkers bounce from plant to plant.
figures: {cost: 450, health: 620, speed: 0.15, bite: 70, damage: 20, delay: 2, every: 4, reach: 4.5, count: 2}
rules:
  - when: ready
    whom: {foes: ahead}
    what: [shoot: conker]
  - when: destroyed
    if: [on: green]
    what: [packet: horse-chestnut]
