format: 1
name: Given Packets and Sun
chapter: beach
night: true
seeds:
  given: [Sunflower, Sun-shroom, Peashooter, Lily Pad]
hazards:
  tide: {line: 7}
win: {sun: 500}
