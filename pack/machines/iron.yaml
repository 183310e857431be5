name: Iron
label: Ir
traits: [paves, hot]
about: Paves every tile that it leaves.
note: "Reason for return: may have been left on."
figures: {cost: 200, health: 260, speed: 0.2, bite: 70}
