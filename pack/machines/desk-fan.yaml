name: Desk Fan
label: DF
about: Blows away drifting seeds that come near it, except while it looks the other way.
note: "Reason for return: keeps looking the other way."
figures: {cost: 250, health: 300, speed: 0.2, bite: 60, reach: 1.6}
rules:
  - when: {every: 7}
    what: [give: looking-away]
  - when: {every: 0.1}
    if: [not: {has: looking-away}]
    what: [blow-away]
