about: about to tip out its load
lasts: 4
pose: warn
rules:
  - when: {age: 4}
    what: [give: tipping]
