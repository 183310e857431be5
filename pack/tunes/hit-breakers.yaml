# A crunch of tarmac.
tempo: 700
parts:
  - {voice: thump, volume: 55, notes: "A1"}
  - {voice: rustle, volume: 45, slide: -5, notes: "A3"}
