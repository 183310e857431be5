lasts: 15
