name: Inkcap
label: In
family: breakers
waiting: rest
traits: [roots-in-tarmac, night, loves-shade]
about: Bursts up under a group, cracks the tarmac, and melts. One use.
note: It can push up through tarmac, and then dissolves into black ink.
figures: {cost: 125, recharge: 45, health: 600, damage: 520, delay: 1.2, reach: 1.5, uses: 1}
rules:
  - when: ready
    whom: {foes: near}
    pick: all
    what: [hurt: damage]
  - when: ready
    whom: {tiles: near}
    pick: all
    what: [ground: crack]
    shows: fx-ink
compost:
  about: Its ink runs twice as far, and blinds.
  rules:
    - whom: {foes: around}
      pick: all
      within: 3
      what: [hurt: damage x 0.6, give: blinded]
      shows: fx-ink
upgrades:
  - {about: 180 more damage, adds: {damage: 180}}
  - {about: Recharges 7 s sooner, adds: {recharge: -7}}
  - about: Its ink glues down what is left
    rules:
      - when: ready
        whom: {foes: near}
        pick: all
        what: [give: glued]
scene:
  at: [4, 2]
  ground: ["..===", "..===", "..==="]
  machines: [[toaster, [5, 1]], [kettle, [5, 2]], [toaster, [5, 3]]]
  lasts: 6
