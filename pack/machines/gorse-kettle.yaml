name: Gorse Kettle
label: GK
class: side-game
sprite: kettle
carries: gorse
traits: [hot]
about: Gorse grows from its spout, and goes up in flames with it.
figures: {cost: 250, health: 340, speed: 0.22, bite: 60, damage: 220, reach: 1.5}
rules:
  - when: destroyed
    whom: {foes: near}
    pick: all
    what: [burn: damage]
    shows: fx-heat
  - when: destroyed
    if: [on: green]
    what: [packet: gorse]
