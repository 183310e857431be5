page: epic
priority: high
text: Finish a day level with night plants only
task: night-plants-by-day
reward: {prize: gems, base: 20}
