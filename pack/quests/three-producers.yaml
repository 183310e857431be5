page: daily
priority: high
text: "Win with only {n} sun producers"
task: producers
n: [3]
reward: {prize: gems, base: 10}
