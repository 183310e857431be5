about: stopped until it is hit
lasts: 9
makes: {traits: [halted]}
tint: "#555a70"
rules:
  - when: struck
    what: [cure: standby]
