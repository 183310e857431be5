# The crowd groans.
tempo: 330
parts:
  - {voice: rustle, volume: 50, slide: -9, notes: "D5 . . ."}
  - {voice: thump, volume: 60, notes: "A2 - - -"}
