about: cannot tip, and takes half as much again
makes: {harm: 150}
