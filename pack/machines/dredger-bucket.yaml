name: Dredger Bucket
label: DB
class: part
about: Digs the ground from under your plants, until it is broken off.
figures: {health: 1500, delay: 50, every: 25}
rules:
  - when: ready
    whom: {foes: lawn}
    that: [not: {on: water}, not: {past: 3}]
    what: [shoot: bucket]
