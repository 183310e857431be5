name: Titan
label: m6
sprite: toaster
about: Shells the plants.
class: boss
parts: [[titan-arm, [-1, 1]]]
figures: {health: 5000, damage: 150, delay: 10, every: 10}
rules:
  - {when: ready, whom: {foes: lawn}, what: [shoot: shell]}
  - {when: {below: 50}, what: [give: enraged]}
  - {when: part-lost, what: [give: dazed]}
