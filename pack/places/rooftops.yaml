name: The Rooftops
order: 5
about: Wind bends drifting seeds, and planters are few and far apart.
opening: Plots are now available on the roofs. The committee accepts no liability for the gaps between them.
closing: The crane has been taken down. Several members have asked to be left where it put them.
sprite: place-rooftops
scenery:
  green: "#1a302c"
  tarmac: "#503a56"
  sky: ["#2c214c", "#e8885a"]
  kerb: kerb-coping
  frieze: washing-line
  props: [chimneys, aerial]
  skyline: [tower-block, chimneys, aerial]
