name: Mortar
label: p10
sprite: daisy
family: greys
class: side-game
about: Lobs.
figures: {cost: 100, recharge: 5, health: 300, damage: 20, every: 1, reach: 9}
rules:
  - {when: ready, whom: {foes: ahead}, what: [shoot: lob]}
