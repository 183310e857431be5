about: hurts attackers
rules:
  - {when: struck, whom: other, what: [hurt: 7]}
