name: Sundew
label: Su
family: snares
traits: [underfoot, aquatic]
about: A sticky tile, which holds three machines at a time to half their speed.
note: Darwin once wrote that he cared more about it than the origin of all the species.
figures: {cost: 50, recharge: 10, health: 240, every: 0.5, count: 3}
rules:
  - when: ready
    whom: {foes: here}
    count: count
    what: [give: stuck]
compost:
  about: Glues down everything in three rows.
  rules:
    - whom: {foes: near}
      pick: all
      within: 12
      what: [give: glued]
      shows: fx-glue
upgrades:
  - {about: The glue stays on 1.5 s longer, adds: {lingers: 1.5}}
  - about: Digests what is stuck
    rules:
      - when: {every: 1}
        whom: {foes: here}
        pick: all
        what: [seep: 10]
  - {about: Roots in tarmac, traits: [roots-in-tarmac]}
scene:
  at: [4, 2]
  ground: [".....", ".....", "....."]
  machines: [[toaster, [5, 2]], [toaster, [5, 1]]]
  lasts: 16
