page: main
priority: high
text: "Win losing at most {n} plants"
task: few-losses
n: [5, 4, 3, 2, 1, 0]
reward: {prize: packets, base: 20, percent_of_n: -100}
