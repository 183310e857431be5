name: Sock
label: So
traits: [small]
about: Tiny, quick, and never in pairs.
note: One only. The other is not expected.
figures: {cost: 50, health: 45, speed: 0.42, bite: 40}
