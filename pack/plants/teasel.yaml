name: Teasel
label: Te
family: stingers
about: Combs the casings off three machines at once, far faster than anything wears them.
note: Its dried heads were used in mills, to raise the nap on cloth.
figures: {cost: 75, recharge: 10, health: 360, damage: 110, delay: 1, every: 2, reach: 3.5, count: 3}
rules:
  - when: ready
    whom: {foes: front}
    that: [cased]
    count: count
    what: [strip: damage]
    shows: fx-comb
  - when: ready
    whom: {foes: ahead}
    within: 1.5
    that: [not: cased]
    what: [hurt: damage x 0.25]
    shows: fx-comb
compost:
  about: Eight combings for every casing on the lawn.
  rules:
    - whom: {foes: lawn}
      pick: all
      that: [cased]
      what: [strip: damage x 8]
      shows: fx-comb
upgrades:
  - {about: Combs a tile farther, adds: {reach: 1}}
  - {about: Combs 40 more off, adds: {damage: 40}}
  - about: What it combs is marked
    rules:
      - when: hits
        whom: other
        what: [give: marked]
scene: {machines: [[filing-cabinet, [5, 2]]], lasts: 16}
