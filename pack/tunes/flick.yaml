# A drop of dew is flicked.
tempo: 1200
parts:
  - {voice: whistle, volume: 35, slide: 12, notes: "A5"}
