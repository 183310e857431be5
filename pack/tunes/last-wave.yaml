# Everything is switched on.
tempo: 380
parts:
  - {voice: pulse, volume: 55, notes: "D3+A3 - D3+A3 - Eb3+Bb3 . . ."}
  - {voice: thump, volume: 80, notes: "x - x - x - - -"}
  - {voice: clank, volume: 45, notes: "- - - - D3 - - -"}
