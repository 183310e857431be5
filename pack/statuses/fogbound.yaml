makes: {reach: 67}
