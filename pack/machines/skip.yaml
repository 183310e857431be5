name: The Skip
label: Sk
class: boss
parts: [[skip-hinge, [-1, 0]], [skip-hinge, [-1, 1]]]
traits: [heavy]
about: Fills with what you destroy, and tips it back out unless its hinges are broken.
note: No fridges, no paint, no hope of collection.
figures: {health: 7000, damage: 200, delay: 15, every: 14}
rules:
  - when: ready
    whom: {foes: lawn}
    pick: random
    what: [shoot: junk]
  - when: wreck
    what: [give: filling]
  - when: {every: 16}
    if: [has: filling, finds: {whom: parts}]
    what: [cure: filling, then: {whom: {tiles: around}, within: 3, that: [not: {past: 5}], pick: random, count: 3, what: [spawn: {kind: toaster, as: spilt}]}]
  - when: {every: 22}
    what: [sidestep]
  - when: part-lost
    what: [give: stalled]
  - when: {below: 50}
    what: [give: furious]
