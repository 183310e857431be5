name: Forklift
label: Fo
traits: [wheeled, heavy]
about: Carries a Toaster, and lifts it over the first plant that it meets.
note: This vehicle is not reversing.
figures: {cost: 450, health: 560, speed: 0.19, bite: 80}
rules:
  - when: bites
    if: [not: {has: unladen}]
    whom: other
    what: [spawn: {kind: toaster, ahead: 1, as: spilt}, then: {what: [give: unladen]}]
