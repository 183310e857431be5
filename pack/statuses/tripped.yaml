about: stopped
lasts: 0.7
makes: {traits: [halted]}
