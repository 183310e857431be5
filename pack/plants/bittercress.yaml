name: Bittercress
label: Bi
family: spitters
starter: true
about: Flicks seeds down its row.
note: Ripe pods burst at a touch, so weeding it is how it spreads.
figures: {cost: 100, recharge: 6, health: 240, damage: 16, delay: 0.5, every: 1.2, reach: 6}
rules:
  - when: ready
    whom: {targets: ahead}
    what: [shoot: seed]
compost:
  about: "Every pod goes off: 36 seeds."
  rules:
    - what: [repeat: [36, [shoot: seed]]]
upgrades:
  - {about: 4 more damage, adds: {damage: 4}}
  - {about: Flicks a tile farther, adds: {reach: 1}}
  - about: "Bursts at a touch: six seeds when it falls"
    rules:
      - when: destroyed
        what: [repeat: [6, [shoot: seed]]]
scene: {lasts: 16}
