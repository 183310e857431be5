name: Century Plant
label: CP
family: baskers
about: Does nothing for 70 seconds. Then it makes a fortune, and dies.
note: It flowers once, after decades and not a century, and then dies.
figures: {cost: 50, recharge: 45, health: 500, sun: 320, delay: 70, uses: 1}
rules:
  - when: arrives
    what: [give: young]
  - when: {age: 25}
    what: [cure: young, give: half-grown]
  - when: {age: 50}
    what: [cure: half-grown]
  - when: ready
    what: [repeat: [4, [drop-sun: sun x 0.25]]]
compost:
  about: Flowers now.
  rules:
    - what: [rouse]
upgrades:
  - {about: Flowers 8 s sooner, adds: {delay: -8}}
  - about: "Spined leaves: hurts what bites it"
    rules:
      - when: bitten
        whom: other
        what: [hurt: 20]
        shows: fx-prickle
  - {about: 80 more sun, adds: {sun: 80}}
scene: {at: [3, 2], lasts: 78}
