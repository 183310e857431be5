page: main
priority: high
text: "Destroy {n} machines at The Lido"
task: {place-kills: lido}
n: [50]
reward: {prize: packets, base: 10}
