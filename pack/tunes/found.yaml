# Compost, coins or a packet.
tempo: 800
parts:
  - {voice: bell, volume: 45, notes: "G5 B5 E6"}
