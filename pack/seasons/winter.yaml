name: Winter
about: Little sun falls. Hedges and Spitters thrive.
sprite: tree-winter
bends:
  sky: 75
  lends:
    - {to: {family: hedges}, status: in-season}
    - {to: {family: spitters}, status: in-season}
air: {colours: ["#e0f4fc", "#9cd4ec"], specks: 6, drift: [-1, 3]}
scenery:
  green: "#16303c"
  tarmac: "#343c58"
  turf: "#a8c4d4"
  sky: ["#101c38", "#7fa4c8"]
  kerb: kerb-frost
  frieze: icicles
  props: [bean-canes, water-butt]
  skyline: [tree-winter, glasshouse, paling, tree-winter]
