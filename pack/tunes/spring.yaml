# Springtail leaves a leaf.
tempo: 700
parts:
  - {voice: whistle, volume: 32, slide: 9, notes: "G4"}
