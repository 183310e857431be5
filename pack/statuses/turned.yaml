about: on your side for good
makes: {traits: [turned], damage: 200}
tint: "#8a6cd0"
