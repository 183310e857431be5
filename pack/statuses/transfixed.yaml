about: watching
lasts: 3
makes: {traits: [halted]}
tint: "#9cd4ec"
