rules:
  - when: {every: 0.3}
    if: [past: 3]
    what: [cure: unwary, shove: 3, give: tripped]
    shows: fx-swat
