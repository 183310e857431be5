name: Lost Property
order: 1
about: Open the parcels. Each counts the ticking ones around it.
sprite: game-lost-property
scenery:
  green: "#1c2e28"
  tarmac: "#4c3c3c"
  sky: ["#241a30", "#c89860"]
  kerb: kerb-lino
  frieze: luggage-labels
  props: [pigeonholes, brolly-stand, suitcases]
  skyline: [enquiries, suitcases, brolly-stand, pigeonholes]
