about: tipping out its load
lasts: 2.5
pose: act
rules:
  - when: {every: 0.3}
    if: [has: filling]
    whom: {tiles: around}
    within: 2
    pick: random
    what: [restore: restored, then: {what: [ease: filling]}]
    shows: fx-dust
