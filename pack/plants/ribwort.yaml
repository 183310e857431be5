name: Ribwort
label: Ri
family: breakers
starter: true
traits: [roots-in-tarmac]
about: Roots in tarmac, and in 4 seconds turns its tile green and cracks the four beside it.
note: Its pollen, kept in peat, shows where the first farmers cleared the woods.
figures: {cost: 25, recharge: 9, health: 420, delay: 4, every: 8}
rules:
  - when: ready
    whom: {tiles: here}
    that: [on: tarmac]
    what: [ground: green]
    shows: fx-roots
  - when: {age: 4.5}
    whom: {tiles: sides}
    within: 1
    pick: all
    what: [ground: crack]
compost:
  about: Turns every tile around it green.
  rules:
    - whom: {tiles: near}
      pick: all
      within: 1
      what: [ground: green]
      shows: fx-roots
upgrades:
  - {about: Breaks through 2 s sooner, adds: {delay: -2}}
  - {about: "Used to boots: 400 more health", adds: {health: 400}}
  - about: Its roots crack a second tile ahead
    rules:
      - when: {age: 5}
        whom: {tiles: ahead}
        within: 2
        pick: all
        what: [ground: crack]
scene: {at: [3, 2], ground: ["..===", "..===", "..==="], machines: [], lasts: 13}
