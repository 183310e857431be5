# A chirp.
tempo: 1300
parts:
  - {voice: whistle, volume: 24, slide: 4, notes: "E6 G6"}
