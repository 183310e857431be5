page: daily
priority: low
text: "Use {n} one-shot plants in one level"
task: one-shots
n: [3]
reward: {prize: coins, base: 100}
