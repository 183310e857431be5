about: hurts attackers
rules:
  - when: struck
    whom: other
    what: [hurt: 14]
    shows: fx-sting
