makes: {reach: 80, traits: [lofted]}
