name: Burdock
label: Bd
family: snares
waiting: rest
traits: [underfoot]
about: Once ripe, it jams the first machine to cross it, for heavy damage. One use.
note: Its hooked burrs gave a Swiss engineer the idea for hook-and-loop tape.
figures: {cost: 25, recharge: 20, health: 240, damage: 650, delay: 8, uses: 1}
rules:
  - when: ready
    whom: {foes: here}
    what: [hurt: damage, give: jammed]
    shows: fx-burr
compost:
  about: Ripens, and throws burrs at the three nearest.
  rules:
    - what: [rouse]
    - whom: {foes: lawn}
      count: 3
      what: [hurt: damage x 0.5, give: jammed]
      shows: fx-burr
upgrades:
  - {about: Ripens 3 s sooner, adds: {delay: -3}}
  - {about: 300 more damage, adds: {damage: 300}}
  - {about: A second burr, adds: {uses: 1, every: 5}}
scene: {at: [3, 2], machines: [[kettle, [5, 2]]], lasts: 15}
