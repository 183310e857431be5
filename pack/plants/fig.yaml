name: Fig
label: Fg
family: breakers
traits: [roots-in-tarmac, tall]
about: Its roots trip machines two tiles out, and crack the tarmac under them.
note: Its flowers are hidden inside what we call the fruit.
figures: {cost: 150, recharge: 20, health: 900, damage: 24, delay: 2, every: 4, reach: 2.4, count: 2}
rules:
  - when: ready
    whom: {foes: around}
    count: count
    what: [hurt: damage, give: tripped, ground: crack]
    shows: fx-roots
compost:
  about: Trips all within three tiles, and greens the ground within two.
  rules:
    - whom: {foes: around}
      pick: all
      within: 3
      what: [hurt: damage x 4, give: jammed]
    - whom: {tiles: sides}
      pick: all
      within: 2
      what: [ground: green]
      shows: fx-roots
upgrades:
  - {about: Trips one more, adds: {count: 1}}
  - {about: 400 more health, adds: {health: 400}}
  - {about: 14 more damage, adds: {damage: 14}}
scene: {machines: [[toaster, [5, 2]], [toaster, [5, 1]]], lasts: 19}
