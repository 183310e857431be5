name: Squirting Cucumber
label: SC
family: spitters
about: A jet through three machines. Wet ones short into their neighbours when hit.
note: The ripe fruit blows off its stalk, and squirts its seeds for metres.
figures: {cost: 150, recharge: 8, health: 240, damage: 14, delay: 0.5, every: 1.8, reach: 4.5, count: 2}
rules:
  - when: ready
    whom: {targets: ahead}
    what: [shoot: jet]
compost:
  about: Soaks and batters everything ahead in three rows.
  rules:
    - whom: {foes: front}
      pick: all
      within: 12
      what: [give: wet, hurt: damage x 6]
      shows: fx-splash
upgrades:
  - {about: Goes through two more, adds: {count: 2}}
  - {about: They stay wet 3 s longer, adds: {lingers: 3}}
  - {about: 6 more damage, adds: {damage: 6}}
scene:
  at: [1, 2]
  machines: [[toaster, [4, 2]], [toaster, [5, 2]]]
  then: [[3, send: [toaster, [5, 2]]]]
  lasts: 16
