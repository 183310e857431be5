# A twang.
tempo: 600
parts:
  - {voice: pluck, volume: 45, notes: "A2"}
  - {voice: whistle, volume: 20, slide: 7, notes: "A3"}
