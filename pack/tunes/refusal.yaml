# No.
tempo: 900
parts:
  - {voice: pulse, volume: 45, notes: "A2 - F2 ."}
