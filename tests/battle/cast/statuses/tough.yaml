about: takes half damage
makes: {harm: 50}
