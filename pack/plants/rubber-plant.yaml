name: Rubber Plant
label: RP
family: hedges
traits: [reflects]
about: Bounces shots back where they came from, and now and then a machine too.
note: It is a fig, and was tapped for latex before the rubber tree took over.
figures: {cost: 75, recharge: 16, health: 1600}
rules:
  - when: bitten
    if: [chance: 20]
    whom: other
    what: [shove: 0.7]
    shows: fx-swat
compost:
  about: Mends itself, and bounces its whole row back.
  rules:
    - what: [heal: health]
    - whom: {foes: ahead}
      pick: all
      within: 12
      what: [shove: 3]
      shows: fx-swat
upgrades:
  - {about: 500 more health, adds: {health: 500}}
  - {about: "Latex: proof against heat, frost and sparks", traits: [insulated]}
  - about: Gums up what bites it
    rules:
      - when: bitten
        whom: other
        what: [give: gummed]
scene: {machines: [[slush-machine, [5, 2]]]}
