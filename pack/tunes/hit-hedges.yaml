# A knock on wood.
tempo: 1200
parts:
  - {voice: thump, volume: 45, notes: "E3"}
  - {voice: pluck, volume: 30, notes: "E3"}
