name: The Allotments
order: 1
about: Bollards stop seeds, and late arrivals are tipped in off a lorry.
opening: Members are reminded that the shed has the last working socket in town, and that it is not for public use.
closing: The skip has been removed. Members who wanted anything out of it are too late.
sprite: place-allotments
scenery:
  green: "#13302b"
  tarmac: "#3c3854"
  sky: ["#1c1836", "#c8705a"]
  kerb: kerb-road
  frieze: boughs
  props: [bean-canes, water-butt, wheelbarrow]
  skyline: [glasshouse, apple-tree, paling, bean-canes, apple-tree, water-butt]
