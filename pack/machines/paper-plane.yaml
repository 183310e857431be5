name: Paper Plane
label: PP
traits: [small]
about: Glides over the front line, and lands in the fourth column.
note: Page 1 of 400.
figures: {cost: 100, health: 55, speed: 0.3, bite: 40}
rules:
  - when: arrives
    what: [give: gliding]
  - when: {every: 0.3}
    if: [past: 4]
    what: [cure: gliding]
  - when: bites
    what: [cure: gliding]
