about: cut back, and slower for the month
makes: {pace: 75}
