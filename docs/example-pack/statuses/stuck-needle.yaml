about: repeats itself, twice as fast
makes: {pace: 200}
tint: "#f08a3c"
