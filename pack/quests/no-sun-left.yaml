page: epic
priority: critical
text: Finish a level with exactly 0 sun
task: no-sun-left
reward: {prize: gems, base: 200}
