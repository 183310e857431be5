# A reversing beep: something is about to land.
tempo: 520
parts:
  - {voice: pulse, volume: 36, notes: "B5 - B5 - B5"}
