about: faster, and harder to hurt
lasts: 1
makes: {speed: 160, harm: 70}
