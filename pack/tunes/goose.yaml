# A goose has had enough.
tempo: 640
parts:
  - {voice: honk, volume: 85, slide: -2, notes: "F4 . - G4 . . - F4 ."}
  - {voice: rustle, volume: 30, notes: "x - x - x - x - x"}
