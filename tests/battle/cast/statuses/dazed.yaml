about: stopped
lasts: 2
makes: {traits: [halted]}
