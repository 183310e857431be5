makes: {traits: [anchored]}
