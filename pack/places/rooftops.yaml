name: The Rooftops
order: 5
about: Wind bends drifting seeds, and planters are few and far apart.
opening: Plots are now available on the roofs. The committee accepts no liability for the gaps between them.
closing: The crane has been taken down. Several members have asked to be left where it put them.
sprite: place-rooftops
scenery: {green: "#1a3430", tarmac: "#362e44"}
