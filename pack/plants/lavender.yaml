name: Lavender
label: La
family: hosts
traits: [lofted]
about: Its bees chase the nearest machine, in any row, and no fan puts them off.
note: Its scent comes from oil, held in tiny glands on its flowers and leaves.
figures: {cost: 150, recharge: 8, health: 240, damage: 17, delay: 0.5, every: 0.9, reach: 3.5}
rules:
  - when: ready
    whom: {foes: around}
    what: [shoot: bee]
compost:
  about: "A swarm: eight bees at each of the four nearest."
  rules:
    - whom: {foes: lawn}
      count: 4
      what: [repeat: [8, [shoot: bee]]]
upgrades:
  - {about: They fly a tile farther, adds: {reach: 1}}
  - {about: 3 more damage, adds: {damage: 3}}
  - about: "Honey: 15 sun every 25 s, while machines are about"
    rules:
      - when: {every: 25}
        if: [finds: {whom: {foes: lawn}}]
        what: [drop-sun: 15]
scene: {machines: [[toaster, [5, 1]], [sock, [5, 3]]], lasts: 18}
