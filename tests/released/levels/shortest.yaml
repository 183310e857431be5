waves: {roster: [Basic, ConeHead]}
