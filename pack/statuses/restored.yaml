about: breaks more easily
once: true
makes: {harm: 160}
tint: "#4fa8b0"
