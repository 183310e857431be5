# A glint of sun.
tempo: 1000
parts:
  - {voice: bell, volume: 50, notes: "D6 A6"}
