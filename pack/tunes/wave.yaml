# Things are switched on.
tempo: 420
parts:
  - {voice: pulse, volume: 55, notes: "D3+A3 - D3+A3 . ."}
  - {voice: clank, volume: 40, notes: "D3 - D3 - -"}
