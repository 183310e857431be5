name: Knotweed
label: Kn
family: breakers
traits: [roots-in-tarmac]
about: "Heaves up its whole row: all there is hurt, and all tarmac cracks. One use."
note: It can regrow from a piece of underground stem the size of a fingernail.
figures: {cost: 150, recharge: 40, health: 600, damage: 420, delay: 1.5, uses: 1}
rules:
  - when: ready
    whom: {foes: row}
    pick: all
    what: [hurt: damage]
  - when: ready
    whom: {tiles: row}
    pick: all
    what: [ground: crack]
    shows: fx-roots
compost:
  about: An extra heave, under its own row and both beside it.
  rules:
    - whom: {foes: near}
      pick: all
      within: 12
      what: [hurt: damage]
    - whom: {tiles: near}
      pick: all
      within: 12
      what: [ground: crack]
      shows: fx-roots
upgrades:
  - {about: 150 more damage, adds: {damage: 150}}
  - {about: Recharges 8 s sooner, adds: {recharge: -8}}
  - about: Topples bollards and ice
    rules:
      - when: ready
        whom: {tiles: row}
        pick: all
        what: [ground: clear]
scene: {machines: [[toaster, [4, 2]], [kettle, [5, 2]]], lasts: 7}
