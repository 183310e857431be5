name: Rowan
label: Ro
family: hosts
traits: [tall, lofted, hardy]
about: A thrush hammers the toughest machine in reach.
note: Thrushes strip its berries in autumn, and sow its seeds on crags.
figures: {cost: 250, recharge: 14, health: 500, damage: 140, delay: 2, every: 3.6, reach: 6}
rules:
  - when: ready
    whom: {foes: around}
    pick: toughest
    what: [shoot: thrush]
compost:
  about: "A flock: seven thrushes on the toughest."
  rules:
    - whom: {foes: lawn}
      pick: toughest
      what: [repeat: [7, [shoot: thrush]]]
upgrades:
  - {about: 25 more damage, adds: {damage: 25}}
  - about: "Uses an anvil: cracks casings"
    rules:
      - when: hits
        whom: other
        what: [strip: 60]
  - {about: Back 0.6 s sooner, adds: {every: -0.6}}
scene: {at: [1, 2], machines: [[cement-mixer, [5, 1]], [toaster, [5, 3]]], lasts: 19}
