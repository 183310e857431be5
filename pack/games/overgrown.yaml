name: Overgrown
order: 5
about: Weeds have rooted in the machines. Stop one on green, and its weed is yours.
sprite: game-overgrown
scenery:
  green: "#183022"
  tarmac: "#503c38"
  sky: ["#1c2430", "#a8a060"]
  kerb: kerb-corrugated
  frieze: chain-link
  props: [wrecks, tyres, bath-of-weeds]
  skyline: [scrap-crane, wrecks, tyres, bath-of-weeds]
