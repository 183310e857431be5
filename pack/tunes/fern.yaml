# A fern uncoils.
tempo: 500
parts:
  - {voice: whistle, volume: 42, slide: 24, notes: "G4 . ."}
  - {voice: pluck, volume: 55, notes: "G3 - -"}
