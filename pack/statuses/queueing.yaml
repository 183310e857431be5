about: stopped at a red light
lasts: 0.7
makes: {traits: [halted]}
tint: "#e0505c"
