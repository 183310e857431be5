name: The Tower Crane
label: TC
class: boss
parts: [[crane-hook, [-1, 1]]]
traits: [heavy]
about: Lifts your plants and sets them down elsewhere. It wrenches itself on one that is anchored.
note: Hired by the week. Nobody remembers by whom.
figures: {health: 18000, count: 1, delay: 30, every: 13}
rules:
  - when: ready
    whom: {foes: lawn}
    that: [not: {is: roots-in-tarmac}]
    pick: random
    what: [shoot: hook]
  - when: ready
    if: [has: slewing]
    whom: {foes: lawn}
    that: [not: {is: roots-in-tarmac}]
    pick: toughest
    what: [shoot: hook]
  - when: {below: 50}
    what: [give: slewing]
