page: epic
priority: medium
text: "Destroy {n} machines with geese"
task: goose-kills
n: [10, 20, 30, 40, 50]
reward: {prize: gems, percent_of_n: 100}
