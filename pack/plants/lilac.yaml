name: Lilac
label: Li
family: hedges
about: When it falls, a sucker comes up on the nearest free tile behind.
note: It suckers so freely that it marks where vanished farmhouses stood.
figures: {cost: 75, recharge: 18, health: 1600, reach: 2}
rules:
  - when: destroyed
    if: [not: {has: sucker}]
    whom: {tiles: behind}
    that: [free, not: {on: tarmac}, not: {on: water}]
    what: [spawn: {kind: lilac, as: sucker}]
compost:
  about: Mends itself, and two suckers come up in its column.
  rules:
    - what: [heal: health]
    - whom: {tiles: column}
      count: 2
      that: [free, on: green]
      what: [spawn: {kind: lilac, as: sucker}]
      shows: fx-roots
upgrades:
  - {about: 400 more health, adds: {health: 400}}
  - {about: Suckers from 4 tiles away, adds: {reach: 2}}
  - about: Its scent puts what fells it on standby
    rules:
      - when: destroyed
        whom: {foes: near}
        pick: all
        within: 1.2
        what: [give: standby]
        shows: fx-spores
scene: {at: [3, 2], machines: [[road-roller, [4, 2]]], lasts: 14}
