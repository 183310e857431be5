page: daily
priority: medium
text: "Win {n} levels in a row at difficulty 5"
task: hard-streak
n: [5]
reward: {prize: coins, base: 5000}
