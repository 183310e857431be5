name: The Lido
order: 3
about: The water rises and falls, and the drains let things up.
opening: The lido is open to all plants that can stand in it. No running, no diving, no pedalos.
closing: The lido has been reclassified as a pond. There are already newts.
sprite: place-lido
scenery:
  green: "#12322e"
  tarmac: "#3a4452"
  sky: ["#1a2444", "#d8906c"]
  kerb: kerb-tiles
  frieze: bunting
  props: [lifebelt, sunshade]
  skyline: [diving-tower, changing-huts, sunshade, lifebelt]
sandbox: {tide: {line: 6}}
