name: Pressure Washer
label: PW
traits: [wheeled]
about: Its jet rinses a plant of gifts, and it strips the green ahead of it.
note: "Reason for return: patio now clean, and absent."
figures: {cost: 400, health: 380, speed: 0.18, bite: 50, damage: 35, delay: 2, every: 5, reach: 4}
rules:
  - when: ready
    whom: {foes: ahead}
    what: [shoot: washer-jet]
  - when: ready
    whom: {tiles: ahead}
    within: 1.6
    that: [on: green, free]
    what: [ground: tar]
    shows: fx-splash
