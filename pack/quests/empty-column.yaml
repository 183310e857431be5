page: daily
priority: high
text: "Win without planting in column {n}"
task: empty-column
n: [1, 2, 3, 4, 5, 6, 7, 8, 9]
reward: {prize: gems, base: 10}
