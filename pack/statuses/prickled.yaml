about: hurt by each prickle, each second
lasts: 5
stacks: 5
rules:
  - when: {every: 1}
    what: [hurt: damage]
