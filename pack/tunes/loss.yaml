# The socket is taken.
tempo: 170
parts:
  - {voice: pluck, volume: 90, notes: "E5 C5 B4 A4 . . ."}
  - {voice: pulse, volume: 40, slide: -1, notes: "- - - A2+E3 . . ."}
  - {voice: clank, volume: 45, notes: "- - - A2 - - -"}
