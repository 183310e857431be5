name: Horsetail
label: Hr
family: breakers
traits: [roots-in-tarmac, grows-on-obstacles, hardy]
about: Splits the bollards, manholes and ice near it, and can be planted on them. It is gritty to bite.
note: It is so full of silica that it was used to scour pans.
figures: {cost: 25, recharge: 10, health: 360, damage: 8, delay: 1, every: 4, reach: 2}
rules:
  - when: arrives
    whom: {tiles: here}
    what: [ground: clear, ground: crack]
  - when: ready
    whom: {tiles: near}
    that: [obstructed]
    what: [ground: clear, ground: crack]
    shows: fx-roots
  - when: bitten
    whom: other
    what: [hurt: damage]
compost:
  about: Splits every obstacle on the lawn.
  rules:
    - whom: {tiles: lawn}
      pick: all
      that: [obstructed]
      what: [ground: clear, ground: crack]
      shows: fx-roots
    - what: [heal: health]
upgrades:
  - {about: Reaches a tile farther, adds: {reach: 1}}
  - {about: Splits one 1.5 s sooner, adds: {every: -1.5}}
  - about: Scours casings off what bites it
    rules:
      - when: bitten
        whom: other
        what: [strip: 50]
scene: {machines: [], bollards: [[2, 2], [3, 1], [3, 2], [3, 3]], lasts: 16}
