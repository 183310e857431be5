# A pip on enamel.
tempo: 1500
parts:
  - {voice: thump, volume: 34, notes: "A4"}
  - {voice: tick, volume: 22, notes: "x"}
