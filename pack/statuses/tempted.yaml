rules:
  - when: bites
    what: [cure: tempted, hurt: 150]
    shows: fx-swat
