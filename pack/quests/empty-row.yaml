page: daily
priority: high
text: "Win without planting in row {n}"
task: empty-row
n: [1, 2, 3, 4, 5]
reward: {prize: gems, base: 20}
