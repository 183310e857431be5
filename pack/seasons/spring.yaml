name: Spring
about: The sun is back. Breakers and Hosts thrive.
sprite: tree-spring
bends:
  sky: 110
  lends:
    - {to: {family: breakers}, status: in-season}
    - {to: {family: hosts}, status: in-season}
air: {colours: ["#f2a0cc", "#f6f1e0"], specks: 3, drift: [3, 2]}
scenery:
  green: "#143828"
  tarmac: "#3c3854"
  turf: "#4fa860"
  sky: ["#28244c", "#e898a8"]
  kerb: kerb-road
  frieze: boughs-spring
  props: [bean-canes, wheelbarrow]
  skyline: [tree-spring, glasshouse, paling, tree-spring]
