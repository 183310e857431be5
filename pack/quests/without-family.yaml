page: daily
priority: high
text: "Win using no {family}"
task: without-family
draws: family
reward: {prize: gems, base: 100}
