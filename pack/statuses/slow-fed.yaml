lasts: 60
makes: {damage: 80}
rules:
  - when: {age: 60}
    what: [give: well-fed]
    shows: fx-mend
