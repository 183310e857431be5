name: Earthstar
label: Ea
family: snares
traits: [underfoot, night, loves-shade]
about: Puffs spores at whatever hits a plant around it.
note: Its skin splits into rays that bend back, and lift the spore sac clear.
figures: {cost: 100, recharge: 10, health: 240, damage: 6}
rules:
  - when: neighbour-struck
    whom: other
    what: [hurt: damage]
    shows: fx-spores
compost:
  about: "A downpour: spores over all within three tiles."
  rules:
    - whom: {foes: around}
      pick: all
      within: 3
      what: [hurt: damage x 18, give: blinded]
      shows: fx-spores
upgrades:
  - {about: 3 more damage, adds: {damage: 3}}
  - about: Its spores clog
    rules:
      - when: neighbour-struck
        whom: other
        what: [give: clogged]
  - {about: 4 more damage, adds: {damage: 4}}
scene: {plants: [[box, [3, 2]]], machines: [[toaster, [4, 2]]]}
