name: Hot Vent
label: HV
class: fixture
about: Its hot air wilts the plants in its aisle, two tiles each way.
figures: {health: 1, damage: 8, every: 3, reach: 2}
rules:
  - when: ready
    whom: {foes: ahead}
    pick: all
    what: [burn: damage, give: wilting]
    shows: fx-steam
  - when: ready
    whom: {foes: behind}
    pick: all
    what: [burn: damage, give: wilting]
    shows: fx-steam
