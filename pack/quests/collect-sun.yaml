page: daily
priority: medium
text: "Collect {n} sun today"
task: collect-sun
n: [3000, 4000, 5000]
reward: {prize: coins, percent_of_n: 1}
