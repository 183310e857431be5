page: daily
priority: medium
text: "Make all of a level's kills with {family}"
task: family-kills
draws: killer-family
reward: {prize: coins, base: 1000}
