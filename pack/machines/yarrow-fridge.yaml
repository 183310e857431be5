name: Yarrow Fridge
label: YaF
class: side-game
sprite: fridge
carries: yarrow
traits: [heavy]
about: Yarrow fills the salad drawer, and mends the worst-hurt machine near it.
figures: {cost: 400, health: 700, speed: 0.15, bite: 60, damage: 60, delay: 1, every: 2, reach: 2}
rules:
  - when: ready
    whom: {friends: around}
    that: [hurt]
    pick: worst-hurt
    what: [heal: damage]
    shows: fx-mend
  - when: destroyed
    if: [on: green]
    what: [packet: yarrow]
