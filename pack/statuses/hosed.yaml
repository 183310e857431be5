makes: {damage: 80}
rules:
  - when: hits
    whom: other
    what: [give: wet]
