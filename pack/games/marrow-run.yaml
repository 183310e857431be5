name: Marrow Run
order: 2
about: Roll marrows, which swell on green and bruise on tarmac.
sprite: game-marrow-run
scenery:
  green: "#1a3420"
  tarmac: "#44404c"
  turf: "#78b058"
  sky: ["#203050", "#e0b070"]
  kerb: kerb-rope
  frieze: awning
  props: [prize-table, rosette, straw-bales]
  skyline: [marquee, straw-bales, rosette, marquee, prize-table]
