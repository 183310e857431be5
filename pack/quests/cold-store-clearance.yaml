page: main
priority: high
text: "Destroy {n} machines in the Cold Store"
task: {place-kills: cold-store}
n: [50]
reward: {prize: packets, base: 10}
