about: on our side
makes: {traits: [turned]}
