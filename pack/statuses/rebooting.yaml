about: starting up again
lasts: 3
makes: {traits: [halted, shielded]}
tint: "#4fa8b0"
