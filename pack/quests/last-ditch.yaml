page: daily
priority: medium
text: "Destroy {n} machines in column 1 of a row with no goose"
task: last-ditch-kills
n: [10]
reward: {prize: coins, base: 300}
