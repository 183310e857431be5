about: its hits slow
rules:
  - when: hits
    whom: other
    what: [give: clogged]
  - when: bitten
    whom: other
    what: [give: clogged]
