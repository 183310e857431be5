makes: {pace: 140}
rules:
  - when: {every: 2}
    what: [seep: health x 0.03]
  - when: {below: 34}
    what: [cure: forced, give: run-to-seed]
