name: Harebell
label: Hb
family: drifters
about: Rings, and shakes the screws out of machines in three rows, whatever their casings.
note: It looks frail, but thrives on dry, poor ground in a full wind.
figures: {cost: 125, recharge: 6, health: 240, damage: 24, count: 2, every: 1.5, reach: 4.5}
rules:
  - when: ready
    whom: {foes: front}
    count: count
    what: [seep: damage, give: rattled]
    shows: fx-note
compost:
  about: A full peal, heard by every machine on the lawn.
  rules:
    - whom: {foes: lawn}
      pick: all
      what: [seep: damage x 6, give: rattled]
      shows: fx-note
upgrades:
  - {about: 6 more damage, adds: {damage: 6}}
  - {about: The rattle lasts 2 s longer, adds: {lingers: 2}}
  - {about: Rings for a third machine, adds: {count: 1}}
