rules:
  - when: {every: 0.5}
    if: [past: 8]
    what: [cure: jumpy, then: {if: [chance: 17], what: [give: frightened]}]
