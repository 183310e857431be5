name: The Dredger
label: De
class: boss
parts: [[dredger-bucket, [-1, 1]]]
traits: [heavy, aquatic]
about: Scoops land into water, and is stranded when you turn water back into land.
note: Depth no object.
figures: {health: 7000, delay: 20, every: 24}
rules:
  - when: ready
    whom: {tiles: around}
    within: 4
    that: [not: {on: water}, not: {past: 3}]
    what: [shoot: bucket]
  - when: {every: 0.5}
    if: [finds: {whom: {tiles: around}, within: 2, that: [on: water]}]
    what: [give: afloat]
  - when: {every: 0.5}
    if: [has: afloat, not: {finds: {whom: {tiles: around}, within: 2, that: [on: water]}}]
    what: [cure: afloat, give: stranded]
  - when: {below: 50}
    what: [give: furious]
