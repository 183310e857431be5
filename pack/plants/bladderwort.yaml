name: Bladderwort
label: Bl
family: snares
traits: [aquatic, underfoot]
about: Sucks machines out of the rows beside it into its own. In water it bites hard.
note: Its underwater traps suck in prey in about a thousandth of a second.
figures: {cost: 75, recharge: 12, health: 420, damage: 100, delay: 1, every: 4, reach: 2.5}
rules:
  - when: ready
    whom: {foes: beside}
    that: [not: {is: heavy}]
    what: [pull]
    shows: fx-splash
  - when: ready
    if: [on: water]
    whom: {foes: near}
    within: 1.5
    what: [hurt: damage]
    shows: fx-splash
compost:
  about: Pulls in, bites and soaks all that is ahead in the rows beside it.
  rules:
    - whom: {foes: beside}
      pick: all
      within: 12
      what: [pull, hurt: damage, give: wet]
      shows: fx-splash
upgrades:
  - {about: Resets 1 s sooner, adds: {every: -1}}
  - {about: Sucks from a tile farther, adds: {reach: 1}}
  - {about: 40 more damage in water, adds: {damage: 40}}
scene: {at: [3, 2], machines: [[toaster, [5, 1]], [toaster, [5, 3]]], lasts: 16}
