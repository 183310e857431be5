page: daily
priority: high
text: "Destroy {n} machines with {plant} only"
task: plant-kills
n: [10]
draws: killer
reward: {prize: plant, base: 1}
