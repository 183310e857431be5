page: daily
priority: high
text: "Win without planting in row {n} or column {n}"
task: empty-cross
n: [1, 2, 3, 4, 5]
reward: {prize: gems, base: 25}
