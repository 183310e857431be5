name: Ivy
label: Iv
family: hedges
traits: [loves-shade]
about: Climbs on to whatever bites it, and weighs it down for good.
note: It clings by small roots along its stems, and takes no food from its host.
figures: {cost: 50, recharge: 14, health: 1000}
rules:
  - when: bitten
    whom: other
    what: [give: overgrown]
compost:
  about: Smothers everything near it.
  rules:
    - what: [heal: health]
    - whom: {foes: around}
      pick: all
      within: 2.5
      what: [repeat: [4, [give: overgrown]]]
      shows: fx-vine
upgrades:
  - {about: 400 more health, adds: {health: 400}}
  - about: Prises casings off as it climbs
    rules:
      - when: bitten
        whom: other
        what: [strip: 40]
  - {about: Recharges 4 s sooner, adds: {recharge: -4}}
scene: {at: [3, 2], machines: [[trolley, [4, 2]]], lasts: 14}
