# A stem snaps and wilts.
tempo: 600
parts:
  - {voice: tick, volume: 50, notes: "x - -"}
  - {voice: whistle, volume: 45, slide: -10, notes: "E5 . ."}
