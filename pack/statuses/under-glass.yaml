about: cannot be hurt, and acts at half pace
lasts: 5
makes: {pace: 50, traits: [shielded]}
tint: "#9cd4ec"
