# The net, and the crowd.
tempo: 330
parts:
  - {voice: rustle, volume: 60, slide: 4, notes: "G5 . . . . . ."}
  - {voice: whistle, volume: 40, notes: "- D5 G5 B5 . . -"}
