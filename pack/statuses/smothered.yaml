about: its light is out
lasts: 1.3
makes: {traits: [halted]}
tint: "#555a70"
