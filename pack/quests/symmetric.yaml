page: daily
priority: high
text: End a level with the lawn mirrored about its middle row
task: symmetric
reward: {prize: coins, base: 500}
