about: weaker than its parent
once: true
makes: {harm: 160}
pose: young
