name: Wisteria
label: Wi
family: spitters
about: A pod bursts down its row for each sun that you gather.
note: Its pods twist as they dry, and split with a loud crack.
figures: {cost: 125, recharge: 8, health: 300, damage: 30, reach: 7}
rules:
  - when: sun-gathered
    if: [finds: {whom: {targets: ahead}}]
    what: [give: primed]
  - when: ready
    if: [has: primed]
    whom: {targets: ahead}
    what: [shoot: pod, then: {what: [ease: primed]}]
compost:
  about: "A warm day: a sun, and eighteen pods."
  rules:
    - what: [drop-sun: 50, repeat: [18, [shoot: pod]]]
upgrades:
  - {about: 6 more damage, adds: {damage: 6}}
  - {about: "An old vine: 300 more health", adds: {health: 300}}
  - about: Also bursts by itself, every 5 s
    rules:
      - when: {every: 5}
        if: [finds: {whom: {targets: ahead}}]
        what: [give: primed]
scene: {plants: [[morning-glory, [1, 1]], [daisy, [1, 3]]], gather: 1, lasts: 19}
