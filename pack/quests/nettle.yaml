page: daily
priority: high
text: "Destroy {n} machines with {plant} only"
task: plant-kills
n: [10]
draws: {plant: nettle}
reward: {prize: gems, base: 20}
