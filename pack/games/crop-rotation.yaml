name: Crop Rotation
order: 4
about: Swap plants into lines, which turn the tarmac under them green.
sprite: game-crop-rotation
scenery:
  green: "#2a2c1a"
  tarmac: "#484052"
  turf: "#88a848"
  sky: ["#28244a", "#e8a058"]
  kerb: kerb-furrows
  frieze: rooks-on-a-wire
  props: [plough, stook, field-gate]
  skyline: [barn, stook, stook, windmill, field-gate]
