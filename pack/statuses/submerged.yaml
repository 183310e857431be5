about: under water
lasts: 0.5
makes: {traits: [submerged]}
pose: under
