name: Hawthorn
label: Ha
family: hedges
about: Takes 15% less harm for each other hedge in its column, up to four.
note: Laid and woven, it made most of the field hedges of England.
figures: {cost: 75, recharge: 14, health: 1700}
rules:
  - when: {every: 1}
    what: [cure: laid]
  - when: {every: 1}
    whom: {friends: column}
    pick: all
    that: [family: hedges]
    what: [then: {what: [give: laid]}]
compost:
  about: Mends and thickens every plant in its column.
  rules:
    - what: [heal: health, pad: [bark, health x 0.6]]
    - whom: {friends: column}
      pick: all
      what: [heal: health, pad: [bark, health x 0.3]]
      shows: fx-mend
upgrades:
  - {about: 500 more health, adds: {health: 500}}
  - about: "Thorns: hurts what bites it"
    rules:
      - when: bitten
        whom: other
        what: [hurt: 14]
        shows: fx-prickle
  - {about: Costs 25 less, adds: {cost: -25}}
scene:
  at: [3, 2]
  machines: [[toaster, [4, 2]]]
  then: [[4, plant: [box, [3, 1]]], [6, plant: [box, [3, 3]]]]
  lasts: 14
