name: Init Daemon
label: ID
class: part
about: Works in the background, paving the nearest bare green, until it is killed.
figures: {health: 1500, delay: 45, every: 26}
rules:
  - when: ready
    whom: {tiles: lawn}
    that: [on: green, free]
    what: [shoot: floor-tile]
