makes: {traits: [roots-in-tarmac]}
rules:
  - when: {every: 1}
    if: [on: tarmac]
    what: [give: stony]
