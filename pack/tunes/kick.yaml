# A boot meets a ball.
tempo: 600
parts:
  - {voice: thump, volume: 100, notes: "D2"}
  - {voice: tick, volume: 35, notes: "x"}
