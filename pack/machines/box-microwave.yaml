name: Box Microwave
label: BM
class: side-game
sprite: microwave
carries: box
about: A Box hedge has filled it, and takes a long time to get through.
figures: {cost: 350, health: 1300, speed: 0.16, bite: 60}
rules:
  - when: destroyed
    if: [on: green]
    what: [packet: box]
