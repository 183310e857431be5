page: main
priority: high
text: "Destroy {n} machines on The Rooftops"
task: {place-kills: rooftops}
n: [50]
reward: {prize: packets, base: 10}
