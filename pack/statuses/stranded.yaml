about: aground, and takes double
lasts: 18
makes: {harm: 200, traits: [blind]}
pose: rest
rules:
  - when: {age: 15}
    whom: {tiles: around}
    within: 2
    that: [not: {on: water}, not: {past: 3}]
    count: 3
    what: [shoot: bucket]
