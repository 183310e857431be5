# The lawn is held.
tempo: 380
parts:
  - {voice: pluck, volume: 100, notes: "G4 B4 D5 G5 . D5 E5 . F#5 G5 . . . . ."}
  - {voice: pluck, volume: 50, notes: "G3+D4 . . B3+D4 . . C4+E4 . D4+A4 G3+D4+B4 . . . . ."}
  - {voice: bass, volume: 70, notes: "G2 . . . . . C3 . D3 G2 . . . . ."}
  - {voice: bell, volume: 30, notes: "- - - - - - - - - G6 D6 G6 . . ."}
