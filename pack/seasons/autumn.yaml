name: Autumn
about: The light is going. Drifters and Snares thrive.
sprite: tree-autumn
bends:
  sky: 90
  lends:
    - {to: {family: drifters}, status: in-season}
    - {to: {family: snares}, status: in-season}
air: {colours: ["#f08a3c", "#c05a24", "#f2c14e"], specks: 4, drift: [-3, 3]}
scenery:
  green: "#30281c"
  tarmac: "#3a3450"
  turf: "#94682c"
  sky: ["#241630", "#d0643c"]
  kerb: kerb-road
  frieze: boughs-autumn
  props: [wheelbarrow, water-butt]
  skyline: [tree-autumn, glasshouse, paling, tree-autumn]
