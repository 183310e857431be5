name: Skunk Cabbage
label: Sk
family: stingers
traits: [hot, aquatic]
about: Gives off heat. It thaws the plants around it, and scorches what comes close.
note: Its flower head makes its own heat, enough to melt the snow around it.
figures: {cost: 75, recharge: 10, health: 360, damage: 18, delay: 1, every: 1, reach: 1.3}
rules:
  - when: ready
    whom: {foes: near}
    what: [burn: damage]
    shows: fx-heat
  - when: {every: 3}
    whom: {tiles: near}
    pick: all
    what: [ground: thaw]
compost:
  about: A thaw across the lawn, and a scalding for those near.
  rules:
    - whom: {tiles: lawn}
      pick: all
      what: [ground: thaw]
    - whom: {foes: around}
      pick: all
      within: 2
      what: [burn: damage x 10]
      shows: fx-heat
upgrades:
  - {about: 6 more damage, adds: {damage: 6}}
  - {about: Warms 2 tiles along the rows, adds: {reach: 0.7}}
  - about: Its warmth mends its neighbours
    rules:
      - when: {every: 2}
        whom: {friends: near}
        pick: all
        what: [heal: 12]
scene:
  at: [3, 2]
  ground: [".....", ".....", "....."]
  frozen: [[toaster, [4, 1]]]
  machines: [[sock, [5, 2]]]
  lasts: 19
