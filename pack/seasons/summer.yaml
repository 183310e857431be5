name: Summer
about: Sun pours down. Baskers and Stingers thrive.
sprite: tree-summer
bends:
  sky: 160
  lends:
    - {to: {family: baskers}, status: in-season}
    - {to: {family: stingers}, status: in-season}
air: {colours: ["#ffe48a"], specks: 2, drift: [1, -1]}
scenery:
  green: "#24341a"
  tarmac: "#463a4c"
  turf: "#8a9a3c"
  sky: ["#24386c", "#f2b45a"]
  kerb: kerb-road
  frieze: boughs
  props: [wheelbarrow, water-butt, bean-canes]
  skyline: [tree-summer, glasshouse, washing-line, tree-summer]
