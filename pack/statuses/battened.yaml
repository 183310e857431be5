about: cannot be hurt
makes: {traits: [shielded]}
