name: Hogweed
label: Hg
family: stingers
traits: [tall]
about: Its sap blisters a machine, casing or no, wherever light falls on it.
note: The sap of the giant kind burns skin, but only in sunlight.
figures: {cost: 150, recharge: 10, health: 400, damage: 15, delay: 1, every: 2.5, reach: 3.5}
rules:
  - when: ready
    whom: {foes: front}
    that: [not: {has: sapped}]
    what: [shoot: sap]
compost:
  about: Saps every machine within five tiles, and turns the light on them.
  rules:
    - whom: {foes: around}
      pick: all
      within: 5
      what: [give: sapped, give: exposed]
      shows: fx-acid
upgrades:
  - {about: The sap lasts 3 s longer, adds: {lingers: 3}}
  - {about: Reaches a tile farther, adds: {reach: 1}}
  - {about: 4 more damage a second, adds: {damage: 4}}
scene: {machines: [[microwave, [5, 2]]], lasts: 19}
