name: Balsam
label: Ba
family: spitters
about: Saves up a seed a second, to twenty, and lets them all go when something comes close.
note: Its Latin name, Impatiens, is for pods that cannot wait to burst.
figures: {cost: 75, recharge: 7, health: 240, damage: 18, reach: 2.8}
rules:
  - when: arrives
    what: [give: emptied]
  - when: {every: 1}
    what: [give: primed]
  - when: {every: 3}
    if: [not: {finds: {whom: {foes: ahead}}}]
    what: [cure: emptied]
  - when: ready
    if: [has: primed]
    whom: {foes: ahead}
    what: [shoot: seed, then: {what: [ease: primed, give: emptied]}]
compost:
  about: Fills every pod, and sprays all round three times.
  rules:
    - what: [repeat: [3, [spray: seed]], repeat: [20, [give: primed]], cure: emptied]
upgrades:
  - about: Saves an extra seed every 4 s
    rules:
      - when: {every: 4}
        what: [give: primed]
  - {about: Lets go half a tile sooner, adds: {reach: 0.5}}
  - {about: 4 more damage, adds: {damage: 4}}
scene: {at: [1, 2], machines: [], then: [[6, send: [toaster, [5, 2]]]], lasts: 18}
