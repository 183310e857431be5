page: main
priority: high
text: "Destroy {n} machines in The Underpass"
task: {place-kills: underpass}
n: [50]
reward: {prize: packets, base: 10}
