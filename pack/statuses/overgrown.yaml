about: weighed down for good
stacks: 4
makes: {speed: 90, pace: 92}
tint: "#3f9068"
