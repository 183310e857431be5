name: Rhubarb
label: Rh
family: stingers
traits: [loves-shade]
about: Its acid starts rust, which spreads on to a machine that touches.
note: Its leaves hold oxalic acid, which is also sold to shift rust stains.
figures: {cost: 125, recharge: 10, health: 400, damage: 9, delay: 1, every: 3, reach: 2.8}
rules:
  - when: ready
    whom: {foes: ahead}
    that: [not: {has: rusting}]
    what: [give: rusting]
    shows: fx-acid
compost:
  about: Rusts all that is ahead in three rows, and eats at its casings.
  rules:
    - whom: {foes: front}
      pick: all
      within: 12
      what: [give: rusting, strip: 200]
      shows: fx-acid
upgrades:
  - {about: Rust lasts 4 s longer, adds: {lingers: 4}}
  - {about: "Forced: reaches a tile farther", adds: {reach: 1}}
  - {about: 4 more damage a second, adds: {damage: 4}}
scene: {machines: [[toaster, [4, 2]], [toaster, [5, 2]]], then: [[4, send: [sock, [5, 2]]]], lasts: 16}
