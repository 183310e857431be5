about: cannot be paved, shoved or flattened
makes: {traits: [anchored]}
