name: Triggerplant
label: Tr
family: stingers
waiting: rest
about: One hard swat that knocks a machine back. Then it must reset.
note: It swats visiting insects with a pollen-covered column, in a split second.
figures: {cost: 75, recharge: 12, health: 300, damage: 170, delay: 1.5, every: 9, reach: 1.3}
rules:
  - when: ready
    whom: {foes: ahead}
    what: [hurt: damage, shove: 1.5]
    shows: fx-swat
compost:
  about: Swats everything close in three rows, and far.
  rules:
    - whom: {foes: front}
      pick: all
      within: 3
      what: [hurt: damage x 2, shove: 3]
      shows: fx-swat
upgrades:
  - {about: Resets 2 s sooner, adds: {every: -2}}
  - {about: 60 more damage, adds: {damage: 60}}
  - about: The swat jams what it hits
    rules:
      - when: hits
        whom: other
        what: [give: jammed]
scene: {at: [3, 2], machines: [[filing-cabinet, [5, 2]]], lasts: 19}
