about: shut, and cannot be hurt
makes: {traits: [shielded]}
pose: rest
