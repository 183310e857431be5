about: open, and takes double
lasts: 10
makes: {harm: 200}
rules:
  - when: {age: 10}
    what: [give: lidded]
