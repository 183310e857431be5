# A puff.
tempo: 700
parts:
  - {voice: rustle, volume: 36, slide: -5, notes: "E6"}
