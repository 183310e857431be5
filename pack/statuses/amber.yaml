about: about to stop its row
lasts: 3
pose: act
rules:
  - when: {age: 3}
    what: [give: red-light]
