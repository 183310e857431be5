about: acts at half pace
lasts: 7
makes: {pace: 50}
tint: "#b0a488"
