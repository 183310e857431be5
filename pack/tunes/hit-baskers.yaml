# A warm ping.
tempo: 1200
parts:
  - {voice: bell, volume: 22, notes: "E5"}
