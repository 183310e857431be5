name: Safe
label: Sa
traits: [heavy]
about: Very slow, and very thick.
note: "Reason for return: combination kept inside, for safety."
figures: {cost: 600, health: 1900, speed: 0.11, bite: 90}
