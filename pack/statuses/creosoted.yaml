rules:
  - when: bitten
    whom: other
    what: [seep: 25]
