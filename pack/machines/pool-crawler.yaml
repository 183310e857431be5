name: Pool Crawler
label: PC
traits: [wheeled, aquatic]
about: Goes under water, where only water plants can reach it, until it bites.
note: "Reason for return: does the same corner all night."
figures: {cost: 200, health: 240, speed: 0.24, bite: 70}
rules:
  - when: {every: 0.2}
    if: [on: water, not: biting]
    what: [give: submerged]
