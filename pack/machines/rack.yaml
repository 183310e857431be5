name: Rack
label: Rk
traits: [wheeled]
about: Forks when it is destroyed, into two copies that break easily.
note: Do not switch off. Nobody knows what it does.
figures: {cost: 550, health: 560, speed: 0.16, bite: 70}
rules:
  - when: destroyed
    if: [not: {has: forked}]
    what: [spawn: {kind: rack, as: forked}, spawn: {kind: rack, ahead: -1, as: forked}]
    shows: fx-spark
