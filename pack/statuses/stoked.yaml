makes: {sun: 67, traits: [hardy]}
rules:
  - when: hits
    whom: other
    what: [give: smouldering]
