name: Evening Primrose
label: EP
family: baskers
traits: [night, loves-shade]
about: Cheap. Nearly shut by day, and wide open at night. It thrives in shade.
note: Its flowers open at dusk, quickly enough to watch.
figures: {cost: 25, recharge: 7, health: 240, sun: 30, delay: 5, every: 13}
rules:
  - when: arrives
    if: [not: night]
    what: [give: closed]
  - when: ready
    what: [sun: sun]
compost:
  about: Opens for good, day or night, with two suns.
  rules:
    - what: [cure: closed, repeat: [2, [drop-sun: 40]]]
upgrades:
  - {about: Opens 1.5 s sooner, adds: {every: -1.5}}
  - {about: Recharges 2 s sooner, adds: {recharge: -2}}
  - {about: "Makes 10 more sun, or 3 when shut", adds: {sun: 10}}
scene: {at: [3, 2]}
