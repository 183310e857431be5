name: Live Cable
label: LC
class: fixture
about: Every 6 seconds it shocks whatever is on its tile, plant or machine.
figures: {health: 1, damage: 70, every: 6, delay: 6}
rules:
  - when: ready
    whom: {foes: here}
    pick: all
    what: [shock: damage]
  - when: ready
    whom: {friends: here}
    pick: all
    what: [shock: damage]
  - when: ready
    what: [ground: thaw]
    shows: fx-spark
