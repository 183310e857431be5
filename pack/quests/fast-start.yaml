page: main
priority: medium
text: "Destroy {n} machines within 30 s of the first wave"
task: fast-kills
n: [10]
reward: {prize: coins, base: 500}
