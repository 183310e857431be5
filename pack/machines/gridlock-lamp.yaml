name: Gridlock Lamp
label: GL
class: part
traits: [lit]
about: On red, the plants of its row stop. On green, its machines rush.
figures: {health: 900, delay: 8, every: 16}
rules:
  - when: ready
    whom: {foes: row}
    pick: all
    what: [give: transfixed]
    shows: fx-glow
  - when: ready
    whom: {friends: row}
    pick: all
    what: [give: floodlit]
