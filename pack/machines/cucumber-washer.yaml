name: Cucumber Washer
label: CuW
class: side-game
sprite: pressure-washer
carries: squirting-cucumber
traits: [wheeled]
about: A Squirting Cucumber has taken over the hose, and jets through three plants at once.
figures: {cost: 350, health: 420, speed: 0.18, bite: 50, damage: 14, delay: 1, every: 2.2, reach: 4, count: 2}
rules:
  - when: ready
    whom: {foes: ahead}
    what: [shoot: jet]
  - when: destroyed
    if: [on: green]
    what: [packet: squirting-cucumber]
