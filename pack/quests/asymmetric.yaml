page: daily
priority: medium
text: Win with no plant mirrored about the middle row
task: asymmetric
reward: {prize: coins, base: 800}
