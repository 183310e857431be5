name: Poppy
label: Po
family: drifters
traits: [lofted]
about: Puts the nearest machine that is left in peace on standby, for 9 seconds or until it is hit.
note: Its seeds can wait in the soil for decades, until the ground is disturbed.
figures: {cost: 75, recharge: 12, health: 240, delay: 2, every: 7, reach: 4, count: 1}
rules:
  - when: ready
    whom: {foes: around}
    that: [not: {has: standby}, not: {has: napped}, not: {struck: 1.5}]
    count: count
    what: [shoot: poppy-seed]
compost:
  about: Puts every machine on standby.
  rules:
    - whom: {foes: lawn}
      pick: all
      what: [give: standby]
      shows: fx-spores
upgrades:
  - {about: Standby lasts 3 s longer, adds: {lingers: 3}}
  - {about: Ready 1.5 s sooner, adds: {every: -1.5}}
  - {about: Two at a time, adds: {count: 1}}
scene: {machines: [[toaster, [5, 1]], [kettle, [5, 3]]], lasts: 18}
