name: Television
label: Te
traits: [lit]
about: Transfixes the plants ahead of it in its glow.
note: "Reason for return: nothing on."
figures: {cost: 350, health: 420, speed: 0.17, bite: 50, delay: 1, every: 7, reach: 3.2}
rules:
  - when: ready
    whom: {foes: ahead}
    pick: all
    what: [give: transfixed]
    shows: fx-glow
