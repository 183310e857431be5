page: main
priority: high
text: "Destroy {n} machines on The Allotments"
task: {place-kills: allotments}
n: [50]
reward: {prize: packets, base: 10}
