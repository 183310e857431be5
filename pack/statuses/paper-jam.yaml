about: stuck, and easier to hurt
lasts: 3
makes: {harm: 150, traits: [still]}
pose: jam
