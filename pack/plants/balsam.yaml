name: Balsam
label: Ba
family: spitters
about: Saves up a seed a second, and lets them all go when something comes close.
note: Its Latin name, Impatiens, is for pods that cannot wait to burst.
figures: {cost: 75, recharge: 7, health: 240, damage: 22, delay: 1, every: 1.1, reach: 2.8}
rules:
  - when: arrives
    what: [give: emptied]
  - when: ready
    what: [give: primed]
  - when: {every: 3}
    if: [has: primed, not: {finds: {whom: {foes: ahead}}}]
    what: [cure: emptied]
  - when: {every: 0.1}
    if: [has: primed]
    whom: {foes: ahead}
    what: [shoot: seed, then: {what: [ease: primed, give: emptied]}]
compost:
  about: Fills every pod, and sprays all round three times.
  rules:
    - what: [repeat: [3, [spray: seed]], repeat: [20, [give: primed]]]
upgrades:
  - {about: Saves a seed 0.2 s sooner, adds: {every: -0.2}}
  - {about: Lets go half a tile sooner, adds: {reach: 0.5}}
  - {about: 6 more damage, adds: {damage: 6}}
