name: Desk Fan
label: DF
about: Blows away drifting seeds that come near it.
note: "Reason for return: keeps looking the other way."
figures: {cost: 250, health: 300, speed: 0.2, bite: 60, reach: 1.6}
rules:
  - when: {every: 0.1}
    what: [blow-away]
