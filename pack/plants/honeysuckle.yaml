name: Honeysuckle
label: He
family: hosts
traits: [lofted, night, loves-shade]
about: Its moths smother standby lights, and stop machines dead. By day they only pester.
note: Its scent is strongest at dusk, when hawk-moths come to feed.
figures: {cost: 100, recharge: 10, health: 240, damage: 26, delay: 1, every: 2.8, reach: 4}
rules:
  - when: ready
    whom: {foes: around}
    what: [shoot: moth]
compost:
  about: Moths smother every light on the lawn, day or night.
  rules:
    - whom: {foes: lawn}
      pick: all
      what: [give: jammed, hurt: damage x 2]
      shows: fx-flies
upgrades:
  - {about: Smothers for 0.4 s longer, adds: {lingers: 0.4}}
  - {about: They fly a tile farther, adds: {reach: 1}}
  - {about: 10 more damage, adds: {damage: 10}}
scene: {machines: [[toaster, [5, 1]], [kettle, [5, 3]]]}
