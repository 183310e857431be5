about: proof against heat, frost and sparks
lasts: 2.5
makes: {traits: [insulated]}
