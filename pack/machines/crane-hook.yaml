name: Crane Hook
label: CH
class: part
about: A second hook, which swings loads on to your plants until it is broken off.
figures: {health: 1800, damage: 260, delay: 50, every: 18}
rules:
  - when: ready
    whom: {foes: lawn}
    what: [shoot: junk]
