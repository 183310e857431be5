name: Cement Mixer
label: CM
traits: [wheeled]
about: Leaves bollards ahead of it and beside it, for the others to hide behind.
note: Returned unwashed. Now solid.
figures: {cost: 400, health: 560, speed: 0.15, bite: 70, delay: 4, every: 11, reach: 1.6}
rules:
  - when: ready
    whom: {tiles: front}
    that: [free]
    pick: random
    what: [ground: obstruct]
    shows: fx-dust
