# Hot tar.
tempo: 400
parts:
  - {voice: rustle, volume: 50, slide: -12, notes: "D4 . ."}
  - {voice: pulse, volume: 35, slide: -2, notes: "D2 . ."}
