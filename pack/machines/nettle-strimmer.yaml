name: Nettle Strimmer
label: NeS
class: side-game
sprite: strimmer
carries: nettle
about: It lost to a Nettle, which now stings every plant near it.
figures: {cost: 300, health: 380, speed: 0.21, bite: 30, damage: 15, every: 1, reach: 1.6}
rules:
  - when: ready
    whom: {foes: near}
    pick: all
    what: [hurt: damage]
    shows: fx-sting
  - when: destroyed
    if: [on: green]
    what: [packet: nettle]
