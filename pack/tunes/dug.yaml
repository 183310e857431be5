# A spade.
tempo: 700
parts:
  - {voice: rustle, volume: 70, slide: -7, notes: "C5 . ."}
  - {voice: thump, volume: 50, notes: "- - A2"}
