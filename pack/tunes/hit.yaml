# For a family with no hit of its own.
tempo: 1200
parts:
  - {voice: thump, volume: 35, notes: "A3"}
