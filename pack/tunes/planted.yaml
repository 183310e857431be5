# A pat of soil, and a shoot.
tempo: 900
parts:
  - {voice: thump, volume: 75, notes: "D3 - -"}
  - {voice: rustle, volume: 40, notes: "G5 . -"}
  - {voice: pluck, volume: 70, notes: "- G4 D5"}
