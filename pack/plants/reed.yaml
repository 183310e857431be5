name: Reed
label: Re
family: breakers
traits: [roots-in-tarmac, aquatic]
about: Turns its tile of water into green ground for good, and is gone.
note: Reed beds trap silt, and slowly turn open water into land.
figures: {cost: 25, recharge: 6, health: 120, delay: 1.5, uses: 1}
rules:
  - when: ready
    if: [on: water]
    what: [ground: drain]
    shows: fx-splash
compost:
  about: Drains all the water around it.
  rules:
    - whom: {tiles: near}
      pick: all
      within: 1
      what: [ground: drain]
      shows: fx-splash
upgrades:
  - {about: Recharges 2 s sooner, adds: {recharge: -2}}
  - {about: Costs nothing, adds: {cost: -25}}
  - about: Also drains the tile ahead
    rules:
      - when: ready
        if: [finds: {whom: {tiles: ahead}, within: 1, that: [on: water]}]
        whom: {tiles: ahead}
        within: 1
        what: [ground: drain]
scene:
  machines: []
  ground: [".~~~~", ".~~~~", ".~~~~"]
  then: [[3, plant: [reed, [3, 2]]], [6, plant: [daisy, [2, 2]]], [8, plant: [bittercress, [3, 2]]]]
  lasts: 11
