about: a copy that breaks easily
once: true
makes: {harm: 300, speed: 130}
tint: "#4fa8b0"
