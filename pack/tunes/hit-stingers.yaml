# A fizz.
tempo: 1100
parts:
  - {voice: pulse, volume: 24, slide: -9, notes: "B5"}
  - {voice: tick, volume: 20, notes: "x"}
