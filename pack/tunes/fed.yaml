# A plant takes its compost.
tempo: 1000
parts:
  - {voice: pluck, volume: 80, notes: "G3 D4 G4 B4 D5 G5"}
  - {voice: whistle, volume: 35, slide: 12, notes: "G4 . . . . ."}
