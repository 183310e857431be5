name: The Underpass
order: 4
about: Always night. Manholes heave up, some with finds and some with machines.
opening: There is no sun in the underpass. Members will have to make their own, as with everything else.
closing: The lights have changed. The underpass smells of honeysuckle, which is an improvement.
sprite: place-underpass
scenery:
  green: "#122c26"
  tarmac: "#4a3a3a"
  sky: ["#181428", "#a86030"]
  kerb: kerb-hazard
  frieze: strip-lights
  props: [pillar, graffiti]
  skyline: [flyover, pillar, flyover]
night: true
