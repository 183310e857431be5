about: heals slowly
rules:
  - when: {every: 1}
    if: [hurt]
    what: [heal: 8, heal: health x 0.01]
