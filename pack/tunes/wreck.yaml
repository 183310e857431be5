# A machine falls over, and its light goes out.
tempo: 700
parts:
  - {voice: clank, volume: 60, notes: "A3 E3 -"}
  - {voice: pulse, volume: 28, slide: -24, notes: "A4 . ."}
