# Grass comes through.
tempo: 900
parts:
  - {voice: pluck, volume: 55, notes: "D5 E5 A5"}
  - {voice: rustle, volume: 20, slide: 7, notes: "A5 . ."}
