about: stopped
lasts: 3
makes: {traits: [halted]}
tint: "#555a70"
