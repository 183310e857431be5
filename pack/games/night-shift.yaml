name: Night Shift
order: 3
about: Play the machines, and pave a way to each row's socket.
sprite: game-night-shift
scenery:
  green: "#123034"
  tarmac: "#404462"
  sky: ["#10142c", "#d88838"]
  kerb: kerb-cats-eyes
  frieze: gantry
  props: [pallets, time-clock, floodlight]
  skyline: [loading-bays, floodlight, pallets]
