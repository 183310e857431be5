rules:
  - when: sun-gathered
    if: [hurt]
    what: [heal: 10]
