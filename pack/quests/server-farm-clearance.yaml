page: main
priority: high
text: "Destroy {n} machines at The Server Farm"
task: {place-kills: server-farm}
n: [50]
reward: {prize: packets, base: 10}
