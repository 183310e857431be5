name: Moss
label: Mo
family: breakers
traits: [roots-in-tarmac, underfoot, night, loves-shade]
about: Spreads over the tarmac around it, which then gives no speed or shelter, and is slippery.
note: It has no true roots, and can dry out and revive with the next rain.
figures: {cost: 25, recharge: 12, health: 240, delay: 0.5, every: 1.5, reach: 2}
rules:
  - when: ready
    whom: {tiles: around}
    that: [on: tarmac, not: {on: moss}]
    what: [ground: moss]
  - when: {every: 0.5}
    whom: {foes: around}
    pick: all
    that: [on: moss]
    what: [give: slipping]
compost:
  about: Covers all the tarmac on the lawn, and cracks what is around it.
  rules:
    - whom: {tiles: lawn}
      pick: all
      what: [ground: moss]
    - whom: {tiles: near}
      pick: all
      within: 1
      what: [ground: crack]
      shows: fx-roots
upgrades:
  - {about: Spreads twice as fast, adds: {every: -0.75}}
  - {about: Spreads a tile farther, adds: {reach: 1}}
  - about: Cracks its own tile
    rules:
      - when: {age: 6}
        whom: {tiles: here}
        what: [ground: crack]
scene:
  at: [3, 2]
  ground: [".====", ".====", ".===="]
  machines: []
  then: [[9, send: [toaster, [5, 1]]]]
  lasts: 19
