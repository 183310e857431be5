name: Init
label: In
class: boss
parts: [[init-daemon, [0, -1]], [init-daemon, [0, 2]]]
traits: [heavy]
about: Restarts every machine that dies on tarmac, and each paved tile shields it.
note: Returned as it will not stay off.
figures: {health: 8000, damage: 240, delay: 10, every: 14}
rules:
  - when: wreck
    whom: other
    that: [on: tarmac, not: {has: restored}, not: {has: spilt}, not: {has: forked}]
    what: [restore: rebooting]
    shows: fx-signal
  - when: {every: 1}
    what:
      - cure: uptime
      - then: {whom: {tiles: lawn}, that: [on: tarmac], pick: all, what: [then: {what: [give: uptime]}]}
  - when: ready
    if: [has: panicking]
    whom: {foes: lawn}
    pick: random
    count: 2
    what: [shoot: surge]
  - when: {below: 66}
    what: [give: panicking]
  - when: {below: 33}
    whom: parts
    pick: all
    what: [give: furious]
  - when: {below: 33}
    what: [give: furious]
