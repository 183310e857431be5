rules:
  - when: {below: 40}
    what: [cure: leggy, heal: health, give: pruned]
    shows: fx-mend
