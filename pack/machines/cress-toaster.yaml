name: Cress Toaster
label: CT
class: side-game
sprite: toaster
carries: bittercress
about: Bittercress has rooted in its slots, and flicks seeds at your plants.
figures: {cost: 150, health: 200, speed: 0.18, bite: 60, damage: 12, every: 1.6, reach: 5}
rules:
  - when: ready
    whom: {foes: ahead}
    what: [shoot: seed]
  - when: destroyed
    if: [on: green]
    what: [packet: bittercress]
