name: The Skip
label: Sk
class: boss
parts: [[skip-hinge, [0, -1]], [skip-hinge, [0, 2]]]
traits: [heavy]
about: Fills with what you destroy, and tips it back out unless its hinges are broken.
note: No fridges, no paint, no hope of collection.
figures: {health: 12000, damage: 150, delay: 40, every: 18}
rules:
  - when: ready
    whom: {foes: lawn}
    pick: random
    what: [shoot: junk]
  - when: wreck
    if: [finds: {whom: parts}]
    whom: other
    that: [not: {has: restored}, not: {has: spilt}, not: {has: forked}]
    what: [then: {what: [give: filling]}]
  - when: {every: 45}
    if: [has: filling]
    what: [give: tilting]
  - when: part-lost
    what: [give: stalled]
  - when: part-lost
    if: [not: {finds: {whom: parts}}]
    what: [cure: filling, give: unhinged]
  - when: {below: 50}
    what: [give: furious]
