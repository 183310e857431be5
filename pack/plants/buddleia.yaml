name: Buddleia
label: Be
family: breakers
traits: [roots-in-tarmac, grows-on-obstacles]
about: A poor wall on its own. Planted on an obstacle, it makes that a wall of ours.
note: It roots in the mortar of walls, and spread through Britain along the railways.
figures: {cost: 50, recharge: 14, health: 700, damage: 2000}
rules:
  - when: arrives
    if: [obstructed]
    what: [ground: clear, pad: [masonry, damage]]
    shows: fx-roots
compost:
  about: Mends itself, and builds its own wall.
  rules:
    - what: [heal: health, pad: [masonry, damage]]
upgrades:
  - {about: 600 more masonry, adds: {damage: 600}}
  - {about: 400 more health, adds: {health: 400}}
  - about: Cracks its tile
    rules:
      - when: {age: 4}
        whom: {tiles: here}
        what: [ground: crack]
scene: {at: [3, 2], lasts: 18}
