about: does nothing until its tile is green
makes: {traits: [halted]}
tint: "#555a70"
