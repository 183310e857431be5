makes: {damage: 67}
rules:
  - when: hits
    whom: other
    what: [give: wet]
