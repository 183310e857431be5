about: open to harm
lasts: 10
rules:
  - when: {age: 10}
    what: [give: lidded]
