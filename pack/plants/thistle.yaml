name: Thistle
label: Th
family: drifters
traits: [lofted]
about: Its down marks the toughest machine in reach, which then takes half as much damage again.
note: Goldfinches eat its seeds, and line their nests with its down.
figures: {cost: 75, recharge: 8, health: 300, damage: 8, delay: 1, every: 3, reach: 5, count: 1}
rules:
  - when: ready
    whom: {foes: around}
    that: [not: {has: marked}]
    pick: toughest
    count: count
    what: [shoot: down]
compost:
  about: Marks every machine on the lawn.
  rules:
    - whom: {foes: lawn}
      pick: all
      what: [shoot: down]
upgrades:
  - {about: The mark lasts 3 s longer, adds: {lingers: 3}}
  - about: Hurts what bites it
    rules:
      - when: bitten
        whom: other
        what: [hurt: 20]
        shows: fx-prickle
  - {about: Marks two at a time, adds: {count: 1}}
scene: {at: [1, 1], plants: [[bittercress, [1, 2]]], machines: [[toaster, [5, 2]]], lasts: 13}
