name: The Dredger
label: De
class: boss
traits: [heavy, aquatic]
about: Scoops land into water, and is stranded when you turn water back into land.
note: Depth no object.
figures: {health: 7000, damage: 150, delay: 12, every: 12}
rules:
  - when: ready
    whom: {tiles: lawn}
    that: [not: {on: water}]
    what: [shoot: bucket]
  - when: {every: 1}
    if: [not: {finds: {whom: {tiles: ahead}, within: 3, that: [on: water]}}]
    what: [give: stalled]
  - when: {every: 20}
    what: [sidestep]
  - when: {below: 50}
    what: [give: furious]
